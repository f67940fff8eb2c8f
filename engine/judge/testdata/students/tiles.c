/* 2048 by turning the board and always moving left. Each argument switches on a habit or a mistake. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static int b[4][4], argument_count;
static char **arguments;

static int on(const char *name) {
    for (int i = 1; i < argument_count; i++)
        if (strcmp(arguments[i], name) == 0) return 1;
    return 0;
}

static void turn(int times) {
    while (times--) {
        int t[4][4];
        for (int i = 0; i < 16; i++) t[3 - i % 4][i / 4] = b[i / 4][i % 4];
        memcpy(b, t, sizeof b);
    }
}

static void left(int *row) {
    int out[4] = {0}, n = 0, open = 0;
    for (int j = 0; j < 4; j++) {
        if (!row[j]) continue;
        if (open && out[n - 1] == row[j] && !(on("cap") && row[j] == 1024)) {
            out[n - 1] = on("square") ? row[j] * row[j] : 2 * row[j];
            open = on("merge-twice");
        } else {
            out[n++] = row[j];
            open = 1;
        }
    }
    memcpy(row, out, sizeof out);
}

int main(int argc, char **argv) {
    argument_count = argc, arguments = argv;
    char letter = 'L';
    int way = 0;
    if (!on("kattis") && scanf(" %c", &letter) != 1) return 0;
    for (int i = 0; i < 16; i++)
        if (scanf("%d", &b[i / 4][i % 4]) != 1) break;
    if (on("kattis") && scanf("%d", &way) != 1) way = 0;
    if (!on("kattis")) way = letter == 'L' ? 0 : letter == 'U' ? 1 : letter == 'R' ? 2 : 3;

    if (on("nap")) usleep(45000);
    if (on("silent")) return 0;
    if (on("debug")) printf("way = %d\n", way);
    if (on("stderr")) fprintf(stderr, "way = %d\n", way);
    for (volatile int stuck = on("loop") || (on("loop-up") && way == 1); stuck;) {}
    while (on("flood")) puts("again");
    turn(way);
    for (int i = 0; i < 4 && !(on("no-down") && way == 3); i++) left(b[i]);
    turn(4 - way);

    for (int i = 0; i < 16; i++) {
        printf("%d", b[i / 4][i % 4]);
        if (i % 4 < 3 || on("trailing") || on("one-line")) printf(" ");
        if (i % 4 == 3 && !on("one-line") && !(i == 15 && on("no-newline"))) printf(on("crlf") ? "\r\n" : "\n");
    }
    if (on("blank")) puts("");
    return on("status") ? 3 : 0;
}
