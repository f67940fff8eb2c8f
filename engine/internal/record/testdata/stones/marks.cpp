#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int paint(vector<string> &g, int r, int c, char from, char to) {
    if (r < 0 || r > 9 || c < 0 || c > 14 || g[r][c] != from) return 0;
    g[r][c] = to;
    return 1 + paint(g, r + 1, c, from, to) + paint(g, r - 1, c, from, to) + paint(g, r, c + 1, from, to) + paint(g, r, c - 1, from, to);
}

vector<string> settled(const vector<string> &g) {
    vector<string> next(10, string(15, '.'));
    int to = 0;
    for (int c = 0; c < 15; c++) {
        int floor = 9;
        for (int r = 9; r >= 0; r--)
            if (g[r][c] != '.') next[floor--][to] = g[r][c];
        if (floor < 9) to++;
    }
    return next;
}

int main() {
    int games;
    cin >> games;
    for (int game = 1; game <= games; game++) {
        vector<string> grid(10);
        for (string &row : grid) cin >> row;
        printf("%sGame %d:\n\n", game > 1 ? "\n" : "", game);
        int score = 0, left = 150;
        for (int move = 1;; move++) {
            int best = 1, br = 0, bc = 0;
            for (int c = 0; c < 15; c++)
                for (int r = 9; r >= 0; r--) {
                    int size = isupper(grid[r][c]) ? paint(grid, r, c, grid[r][c], tolower(grid[r][c])) : 0;
                    if (size > best) best = size, br = r, bc = c;
                }
            for (string &row : grid) for (char &stone : row) stone = toupper(stone);
            if (best < 2) break;
            char color = grid[br][bc];
            paint(grid, br, bc, color, '.');
            grid = settled(grid);
            score += (best - 2) * (best - 2), left -= best;
            printf("Move %d at (%d,%d): removed %d balls of color %c, got %d points.\n", move, 10 - br, bc + 1, best, color, (best - 2) * (best - 2));
        }
        printf("Final score: %d, with %d balls remaining.\n", score + (left ? 0 : 1000), left);
    }
}
