#include <array>
#include <iostream>
using Grid = std::array<std::array<int, 4>, 4>;

void rotate(Grid &g) {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < i; j++) std::swap(g[i][j], g[j][i]);
    for (int i = 0; i < 2; i++) std::swap(g[i], g[3 - i]);
}

Grid left(Grid g) {
    for (auto &row : g) {
        int wall = 0;
        for (int k = 1; k < 4; k++) {
            int v = row[k];
            if (v == 0) continue;
            row[k] = 0;
            if (row[wall] == v) row[wall++] = 2 * v;
            else if (row[wall] == 0) row[wall] = v;
            else row[++wall] = v;
        }
    }
    return g;
}

int main() {
    Grid board;
    int way;
    for (auto &row : board) for (int &v : row) std::cin >> v;
    std::cin >> way;
    for (int i = 0; i < way; i++) rotate(board);
    board = left(board);
    for (int i = way; i % 4; i++) rotate(board);
    for (auto &row : board)
        std::cout << row[0] << ' ' << row[1] << ' ' << row[2] << ' ' << row[3] << '\n';
}
