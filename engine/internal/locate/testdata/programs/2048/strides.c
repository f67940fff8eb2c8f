#include <stdio.h>
int start[4] = {0, 0, 3, 12};
int along[4] = {1, 4, -1, -4};
int across[4] = {4, 1, 4, 1};
int main() {
    int in[16], out[16] = {0}, d = 0;
    char letter;
    scanf(" %c", &letter);
    switch (letter) {
    case 'U': d = 1; break;
    case 'R': d = 2; break;
    case 'D': d = 3; break;
    }
    for (int i = 0; i < 16; i++) scanf("%d", &in[i]);
    for (int t = 0; t < 4; t++) {
        int first = start[d] + t * across[d];
        int to = first, waiting = 0;
        for (int k = 0; k < 4; k++) {
            int v = in[first + k * along[d]];
            if (v == 0) continue;
            if (v == waiting) {
                out[to - along[d]] = v + v;
                waiting = 0;
            } else {
                out[to] = v;
                waiting = v;
                to += along[d];
            }
        }
    }
    for (int i = 0; i < 16; i++) printf("%d%c", out[i], i % 4 == 3 ? '\n' : ' ');
    return 0;
}
