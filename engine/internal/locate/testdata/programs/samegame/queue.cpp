#include <cstdio>
#include <cstring>

char s[12][17];
int group[12][17];
int members[200];
int qx[200], qy[200];
int groups, total, turn;

void spread(int x, int y) {
    static const int dx[] = {0, 0, -1, 1}, dy[] = {-1, 1, 0, 0};
    int head = 0, tail = 1;
    qx[0] = x, qy[0] = y;
    group[x][y] = ++groups;
    while (head < tail) {
        for (int d = 0; d < 4; d++) {
            int u = qx[head] + dx[d], v = qy[head] + dy[d];
            if (s[u][v] == s[x][y] && !group[u][v]) {
                group[u][v] = groups;
                qx[tail] = u, qy[tail] = v;
                tail++;
            }
        }
        head++;
    }
    members[groups] = tail;
}

void fall() {
    for (int y = 1; y <= 15; y++)
        for (int x = 2; x <= 10; x++) {
            int k = x;
            while (k > 1 && s[k - 1][y] == 0) {
                s[k - 1][y] = s[k][y];
                s[k][y] = 0;
                k--;
            }
        }
}

void closeUp() {
    for (int y = 2; y <= 15; y++) {
        int k = y;
        while (k > 1 && s[1][k - 1] == 0) {
            for (int x = 1; x <= 10; x++) {
                s[x][k - 1] = s[x][k];
                s[x][k] = 0;
            }
            k--;
        }
    }
}

int main() {
    int cases;
    scanf("%d", &cases);
    for (int t = 1; t <= cases; t++) {
        for (int x = 10; x >= 1; x--) scanf("%s", s[x] + 1);
        printf("Game %d:\n\n", t);
        int remain = 150;
        total = 0;
        turn = 0;
        while (true) {
            memset(group, 0, sizeof group);
            groups = 0;
            int bx = 0, by = 0, most = 1;
            for (int y = 1; y <= 15; y++)
                for (int x = 1; x <= 10; x++)
                    if (s[x][y] && !group[x][y]) {
                        spread(x, y);
                        if (members[groups] > most) most = members[groups], bx = x, by = y;
                    }
            if (most == 1) break;
            turn++;
            printf("Move %d at (%d,%d): removed %d balls of color %c, got %d points.\n", turn, bx, by, most, s[bx][by], (most - 2) * (most - 2));
            total += (most - 2) * (most - 2);
            remain -= most;
            for (int x = 1; x <= 10; x++)
                for (int y = 1; y <= 15; y++)
                    if (group[x][y] == group[bx][by]) s[x][y] = 0;
            fall();
            closeUp();
        }
        if (remain == 0) total += 1000;
        printf("Final score: %d, with %d balls remaining.\n", total, remain);
        if (t < cases) puts("");
    }
    return 0;
}
