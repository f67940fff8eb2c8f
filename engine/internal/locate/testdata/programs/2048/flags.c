#include <stdio.h>

int grid[4][4], used[4][4];
int down[] = {0, -1, 0, 1};
int right[] = {-1, 0, 1, 0};

void push(int y, int x, int d)
{
    int value = grid[y][x];
    int ny = y + down[d], nx = x + right[d];
    if (ny < 0 || ny > 3 || nx < 0 || nx > 3)
        return;
    if (value != 0 && grid[ny][nx] == value && !used[ny][nx]) {
        grid[ny][nx] = 2 * value;
        used[ny][nx] = 1;
        grid[y][x] = 0;
    } else if (grid[ny][nx] == 0) {
        grid[ny][nx] = value;
        grid[y][x] = 0;
        push(ny, nx, d);
    }
}

int main()
{
    int i, d;
    for (i = 0; i < 16; i++)
        scanf("%d", &grid[i / 4][i % 4]);
    scanf("%d", &d);
    for (i = 0; i < 16; i++) {
        int cell = d < 2 ? i : 15 - i;
        push(cell / 4, cell % 4, d);
    }
    for (i = 0; i < 4; i++)
        printf("%d %d %d %d\n", grid[i][0], grid[i][1], grid[i][2], grid[i][3]);
    return 0;
}
