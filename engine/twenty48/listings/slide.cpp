// One move of 2048, tile by tile.
// The tiles nearest the wall go first.
#include <iostream>
#include <map>
#include <utility>
using namespace std;

const int N = 4;  // @ =rows
const map<char, pair<int, int>> STEP = {
    {'L', {0, -1}},  // @ -mirrored
    {'R', {0, 1}},  // @ -mirrored
//+mirrored|    {'L', {0, 1}},
//+mirrored|    {'R', {0, -1}},
    {'U', {-1, 0}},
    {'D', {1, 0}},
};
int a[N][N];
bool merged[N][N];

// Whether (x, y) is on the board and holds the value.
bool holds(int x, int y, int value) {
    bool inside = 0 <= x && x < N && 0 <= y && y < N;
    return inside && a[x][y] == value;
}

pair<int, int> slide(int x, int y, int dx, int dy) {  // @slide
    while (holds(x + dx, y + dy, 0)) {  // @look -one-step
//+one-step|    if (holds(x + dx, y + dy, 0)) {  // @look
        swap(a[x][y], a[x + dx][y + dy]);  // @move
        x += dx;  // @step-x
        y += dy;  // @step-y
    }
    return {x, y};  // @rest
}

void try_merge(int x, int y, int dx, int dy) {  // @try-merge
    int nx = x + dx;  // @next-x
    int ny = y + dy;  // @next-y
    if (holds(nx, ny, a[x][y]) && !merged[nx][ny]) {  // @compare -merge-twice -cascade
//+merge-twice|    if (holds(nx, ny, a[x][y])) {  // @compare
//+cascade|    while (holds(nx, ny, a[x][y])) {  // @compare
        a[nx][ny] *= 2;  // @double
        a[x][y] = 0;  // @vanish
        merged[nx][ny] = true;  // @flag
//+cascade|        x = nx;  // @follow-x
//+cascade|        y = ny;  // @follow-y
//+cascade|        nx += dx;  // @beyond-x
//+cascade|        ny += dy;  // @beyond-y
    }
}

void read_board() {
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            cin >> a[i][j];
        }
    }
}

void print_board() {
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            cout << a[i][j] << (j + 1 < N ? ' ' : '\n');
        }
    }
}

int main() {
    char way;
    cin >> way;
    read_board();  // @start
    auto [dx, dy] = STEP.at(way);  // @vector
    for (int p = 0; p < N; p++) {  // @outer
        for (int q = 0; q < N; q++) {  // @inner
            int i = (dx == 1) ? N - 1 - p : p;  // @row -scan-order
            int j = (dy == 1) ? N - 1 - q : q;  // @column -scan-order
//+scan-order|            int i = p;  // @row
//+scan-order|            int j = q;  // @column
            if (a[i][j] != 0) {  // @pick
                auto [x, y] = slide(i, j, dx, dy);  // @slid
                try_merge(x, y, dx, dy);  // @tried
            }
        }
    }
    print_board();  // @done
    return 0;
}
