#include <stdio.h>
#include <string.h>

char g[10][16];
int seen[10][15];

int fill(int r, int c, char color, int erase) {
    if (r < 0 || r >= 10 || c < 0 || c >= 15) return 0;
    if (seen[r][c] || g[r][c] != color) return 0;
    seen[r][c] = 1;
    if (erase) g[r][c] = '.';
    int size = 1;
    size += fill(r + 1, c, color, erase);
    size += fill(r - 1, c, color, erase);
    size += fill(r, c + 1, color, erase);
    size += fill(r, c - 1, color, erase);
    return size;
}

void settle(void) {
    int width = 0;
    for (int c = 0; c < 15; c++) {
        int height = 0;
        for (int r = 0; r < 10; r++) {
            char ball = g[r][c];
            g[r][c] = '.';
            if (ball != '.') g[height++][width] = ball;
        }
        if (height > 0) width++;
    }
}

int main(void) {
    int games;
    scanf("%d", &games);
    for (int n = 1; n <= games; n++) {
        for (int r = 9; r >= 0; r--) scanf("%s", g[r]);
        if (n > 1) printf("\n");
        printf("Game %d:\n\n", n);
        int score = 0, left = 150;
        for (int move = 1;; move++) {
            int best = 1, br = 0, bc = 0;
            memset(seen, 0, sizeof(seen));
            for (int c = 0; c < 15; c++)
                for (int r = 0; r < 10; r++) {
                    if (g[r][c] == '.') continue;
                    int size = fill(r, c, g[r][c], 0);
                    if (size > best) {
                        best = size;
                        br = r;
                        bc = c;
                    }
                }
            if (best < 2) break;
            int points = (best - 2) * (best - 2);
            printf("Move %d at (%d,%d): removed %d balls of color %c, got %d points.\n", move, br + 1, bc + 1, best, g[br][bc], points);
            memset(seen, 0, sizeof(seen));
            fill(br, bc, g[br][bc], 1);
            settle();
            score += points;
            left -= best;
        }
        if (left == 0) score += 1000;
        printf("Final score: %d, with %d balls remaining.\n", score, left);
    }
    return 0;
}
