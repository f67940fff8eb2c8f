#include <stdio.h>
#include <stdlib.h>

struct game { int way; int cells[16]; };

static void swipe(struct game *g, int first, int step) {
    int out[4] = {0}, n = 0, open = 0;
    for (int k = 0; k < 4; k++) {
        int v = g->cells[first + k * step];
        if (!v) continue;
        if (open && out[n - 1] == v) { out[n - 1] *= 2; open = 0; }
        else { out[n++] = v; open = 1; }
    }
    for (int k = 0; k < 4; k++)
        g->cells[first + k * step] = out[k];
}

int main(void) {
    struct game *g = malloc(sizeof *g);
    for (int i = 0; i < 16; i++) scanf("%d", &g->cells[i]);
    scanf("%d", &g->way);
    for (int t = 0; t < 4; t++) {
        int firsts[] = {4 * t, t, 4 * t + 3, 12 + t}, steps[] = {1, 4, -1, -4};
        swipe(g, firsts[g->way], steps[g->way]);
    }
    for (int i = 0; i < 16; i++) printf("%d%c", g->cells[i], i % 4 == 3 ? '\n' : ' ');
    free(g);
    return 0;
}
