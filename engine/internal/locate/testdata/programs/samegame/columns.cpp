#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Cell { int x, y; };
const int dx[4] = {1, -1, 0, 0};
const int dy[4] = {0, 0, 1, -1};

struct Game {
    vector<string> columns;
    int label[15][10];

    vector<Cell> cluster(int x, int y, int id) {
        vector<Cell> found;
        found.push_back({x, y});
        label[x][y] = id;
        for (size_t head = 0; head < found.size(); head++) {
            for (int d = 0; d < 4; d++) {
                int nx = found[head].x + dx[d];
                int ny = found[head].y + dy[d];
                if (nx < 0 || nx >= (int)columns.size()) continue;
                if (ny < 0 || ny >= (int)columns[nx].size()) continue;
                if (label[nx][ny] == 0 && columns[nx][ny] == columns[x][y]) {
                    label[nx][ny] = id;
                    found.push_back({nx, ny});
                }
            }
        }
        return found;
    }

    void remove(int id) {
        vector<string> rest;
        for (size_t x = 0; x < columns.size(); x++) {
            string kept;
            for (size_t y = 0; y < columns[x].size(); y++)
                if (label[x][y] != id) kept += columns[x][y];
            if (!kept.empty()) rest.push_back(kept);
        }
        columns = rest;
    }
};

int main() {
    int total;
    cin >> total;
    for (int number = 1; number <= total; number++) {
        Game game;
        game.columns.assign(15, string(10, ' '));
        for (int y = 9; y >= 0; y--)
            for (int x = 0; x < 15; x++) cin >> game.columns[x][y];
        printf("Game %d:\n\n", number);
        int score = 0, balls = 150, moves = 0;
        while (true) {
            for (int x = 0; x < 15; x++)
                for (int y = 0; y < 10; y++) game.label[x][y] = 0;
            vector<Cell> best;
            int id = 0;
            for (int x = 0; x < (int)game.columns.size(); x++)
                for (int y = 0; y < (int)game.columns[x].size(); y++) {
                    if (game.label[x][y]) continue;
                    vector<Cell> found = game.cluster(x, y, ++id);
                    if (found.size() > best.size()) best = found;
                }
            int m = best.size();
            if (m <= 1) break;
            Cell at = best[0];
            moves++;
            printf("Move %d at (%d,%d): removed %d balls of color %c, got %d points.\n",
                   moves, at.y + 1, at.x + 1, m, game.columns[at.x][at.y], (m - 2) * (m - 2));
            score += (m - 2) * (m - 2);
            balls -= m;
            game.remove(game.label[at.x][at.y]);
        }
        if (balls == 0) score += 1000;
        printf("Final score: %d, with %d balls remaining.\n", score, balls);
        if (number != total) printf("\n");
    }
}
