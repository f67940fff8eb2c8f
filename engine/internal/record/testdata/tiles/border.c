#include <stdio.h>
#include <stdlib.h>

int dr[] = {0, -1, 0, 1}, dc[] = {-1, 0, 1, 0};
int merged[6][6];

int main(void) {
    int **a = malloc(6 * sizeof(int *)), way;
    for (int i = 0; i < 6; i++) {
        a[i] = malloc(6 * sizeof(int));
        for (int j = 0; j < 6; j++) a[i][j] = -1;
    }
    for (int i = 1; i <= 4; i++)
        for (int j = 1; j <= 4; j++) scanf("%d", &a[i][j]);
    scanf("%d", &way);
    for (int n = 0; n < 16; n++) {
        int m = way < 2 ? n : 15 - n, r = m / 4 + 1, c = m % 4 + 1;
        while (a[r][c] > 0) {
            int nr = r + dr[way], nc = c + dc[way];
            if (a[nr][nc] == a[r][c] && !merged[nr][nc]) {
                a[nr][nc] *= 2;
                merged[nr][nc] = 1;
                a[r][c] = 0;
            } else if (a[nr][nc] == 0) {
                a[nr][nc] = a[r][c];
                a[r][c] = 0;
                r = nr, c = nc;
            } else break;
        }
    }
    for (int i = 1; i <= 4; i++) printf("%d %d %d %d\n", a[i][1], a[i][2], a[i][3], a[i][4]);
    return 0;
}
