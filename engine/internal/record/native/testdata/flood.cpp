// A flood fill 150 calls deep, again and again, beside large globals.
#include <cstdio>
#include <cstring>
#include <vector>
char board[1000][1000];
int seen[500][500], spare[100000], dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
void flood(char b[][1000], int x, int y, std::vector<int> &found) {
  seen[x][y] = 1;
  found.push_back(x * 15 + y);
  for (int k = 0; k < 4; k++) {
    int nx = x + dx[k], ny = y + dy[k];
    if (nx >= 0 && nx < 10 && ny >= 0 && ny < 15 && !seen[nx][ny] && b[nx][ny] == 0) flood(b, nx, ny, found);
  }
}
int main() {
  for (int round = 0; round < 210; round++) {
    std::vector<int> found;
    for (int x = 0; x < 10; x++) std::memset(seen[x], 0, sizeof seen[x]);
    flood(board, 0, 0, found);
    std::printf("%d\n", (int)found.size());
  }
}
