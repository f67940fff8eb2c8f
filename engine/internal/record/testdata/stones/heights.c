#include <stdio.h>
#include <string.h>

int a[16][11], height[16], width, seen[16][11];

int flood(int x, int y, int color, int mark) {
    if (x < 1 || x > width || y < 1 || y > height[x] || a[x][y] != color || seen[x][y] == mark) return 0;
    seen[x][y] = mark;
    return 1 + flood(x + 1, y, color, mark) + flood(x - 1, y, color, mark) + flood(x, y + 1, color, mark) + flood(x, y - 1, color, mark);
}

int main(void) {
    int games;
    scanf("%d", &games);
    for (int game = 1; game <= games; game++) {
        char row[20];
        for (int y = 10; y >= 1; y--) {
            scanf("%s", row);
            for (int x = 1; x <= 15; x++) a[x][y] = row[x - 1] == 'R' ? 0 : row[x - 1] == 'G' ? 1 : 2;
        }
        for (int x = 1; x <= 15; x++) height[x] = 10;
        width = 15;
        int score = 0, left = 150;
        printf("%sGame %d:\n\n", game > 1 ? "\n" : "", game);
        for (int move = 1;; move++) {
            int best = 1, bx = 0, by = 0;
            memset(seen, 0, sizeof seen);
            for (int x = 1; x <= width; x++)
                for (int y = 1; y <= height[x]; y++) {
                    int size = flood(x, y, a[x][y], 1);
                    if (size > best) best = size, bx = x, by = y;
                }
            if (best < 2) break;
            printf("Move %d at (%d,%d): removed %d balls of color %c, got %d points.\n", move, by, bx, best, "RGB"[a[bx][by]], (best - 2) * (best - 2));
            flood(bx, by, a[bx][by], 2);
            score += (best - 2) * (best - 2), left -= best;
            int kept = 0;
            for (int x = 1; x <= width; x++) {
                int top = 0;
                for (int y = 1; y <= height[x]; y++)
                    if (seen[x][y] != 2) a[kept + 1][++top] = a[x][y];
                if (top) height[++kept] = top;
            }
            width = kept;
        }
        printf("Final score: %d, with %d balls remaining.\n", score + (left ? 0 : 1000), left);
    }
    return 0;
}
