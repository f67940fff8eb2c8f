/* Same Game with a queue, and columns as strings. Each argument switches on a mistake. */
#include <stdio.h>
#include <string.h>

static char col[15][11];
static int seen[15][10], queue[150], argument_count;
static char **arguments;

static int on(const char *name) {
    for (int i = 1; i < argument_count; i++)
        if (strcmp(arguments[i], name) == 0) return 1;
    return 0;
}

static int spread(int x, int y) {
    static const int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
    int n = 0;
    seen[x][y] = 1, queue[n++] = x * 10 + y;
    for (int i = 0; i < n; i++)
        for (int d = 0; d < 4; d++) {
            int u = queue[i] / 10 + dx[d], v = queue[i] % 10 + dy[d];
            if (u < 0 || u > 14 || v < 0 || v > 9 || seen[u][v] || col[u][v] != col[x][y]) continue;
            seen[u][v] = 1, queue[n++] = u * 10 + v;
        }
    return n;
}

static void take(int x, int y) {
    char next[15][11] = {{0}};
    memset(seen, 0, sizeof seen);
    spread(x, y);
    for (int u = 0, width = 0; u < 15; u++) {
        int height = 0;
        for (int v = 0; col[u][v]; v++)
            if (!seen[u][v]) next[width][height++] = col[u][v];
        width += height > 0;
    }
    memcpy(col, next, sizeof col);
}

static int play(int *score) {
    int stones = 150, least = on("min-four") ? 4 : on("min-three") ? 3 : 2;
    for (int move = 1;; move++) {
        int best = 0, bx = 0, by = 0;
        memset(seen, 0, sizeof seen);
        for (int x = 0; x < 15; x++)
            for (int y = 0; col[x][y]; y++) {
                int n = seen[x][y] ? 0 : spread(x, y);
                if (n > best) best = n, bx = x, by = y;
            }
        if (best < least) return stones;
        if (on("null")) *(volatile int *)(size_t)(argument_count / 100) = 1;
        int size = on("byte") ? (signed char)best : best, points = (size - 2) * (size - 2);
        if (on("late") && move > 12 && best == 3) points = 0;
        printf("Move %d at (%d,%d): removed %d balls of color %c, got %d points.\n",
               move, on("from-top") ? 10 - by : by + 1, bx + 1, best, col[bx][by], points);
        *score += points, stones -= best;
        take(bx, by);
    }
}

int main(int argc, char **argv) {
    argument_count = argc, arguments = argv;
    int games, score = 0;
    if (scanf("%d", &games) != 1) return 0;
    for (int game = 1; game <= (on("first-only") ? 1 : games); game++) {
        for (int i = 0; i < 150; i++)
            if (scanf(" %c", &col[i % 15][9 - i / 15]) != 1) return 0;
        if (!on("score-kept")) score = 0;
        printf("%sGame %d:\n\n", game > 1 && !on("no-blank") ? "\n" : "", game);
        int stones = play(&score);
        if (stones == 0) score += on("bonus-100") ? 100 : 1000;
        printf("Final score: %d, with %d %s remaining.\n", score, stones, on("wording") ? "stones" : "balls");
    }
    return 0;
}
