// Same Game (UVa 758): remove the largest cluster.
// Row 0 is the bottom row. The judge counts from 1.
#include <iostream>
#include <string>
#include <tuple>
#include <utility>
#include <vector>
using namespace std;

const int ROWS = 10;  // @ =rows
const int COLS = 15;  // @ =cols
const pair<int, int> STEPS[] = {
    {-1, 0}, {1, 0},  // @ -up-right-only
    {0, -1}, {0, 1},  // @ -diagonal -up-right-only
//+diagonal|    {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1},
//+up-right-only|    {1, 0}, {0, 1},
};
vector<string> board(ROWS);
vector<vector<bool>> visited;

// Counts the stones of this color that (r, c) reaches.
int flood(int r, int c, char color) {  // @flood
    if (r < 0 || r >= ROWS || c < 0 || c >= COLS) {  // @bounds -edge-wrap -past-edge
//+past-edge|    if (r < 0 || r > ROWS || c < 0 || c > COLS) {  // @bounds
        return 0;  // @outside -edge-wrap
    }  // @ -edge-wrap
//+edge-wrap|    r = (r + ROWS) % ROWS;  // @wrap-row
//+edge-wrap|    c = (c + COLS) % COLS;  // @wrap-column
    if (board[r][c] != color) {  // @color -past-edge
//+past-edge|    if (board.at(r).at(c) != color) {  // @color
        return 0;  // @other
    }
    if (visited[r][c]) {  // @visited
        return 0;  // @seen
    }
    visited[r][c] = true;  // @mark -no-visited
    int size = 1;  // @count
    for (auto [dr, dc] : STEPS) {  // @neighbor
        size += flood(r + dr, c + dc, color);  // @recurse
    }
    return size;  // @return-size
}

tuple<int, int, int> find_largest() {  // @find-largest
    visited.assign(ROWS, vector<bool>(COLS));  // @clear -stale-visited
    int best = 0;  // @no-best
    int best_r = 0;  // @no-best-row
    int best_c = 0;  // @no-best-column
    for (int c = 0; c < COLS; c++) {  // @scan-column -row-scan
        for (int r = 0; r < ROWS; r++) {  // @scan-row -row-scan
//+row-scan|    for (int r = 0; r < ROWS; r++) {  // @row-first
//+row-scan|        for (int c = 0; c < COLS; c++) {  // @column-second
            if (board[r][c] != '.' && !visited[r][c]) {  // @is-new
                int size = flood(r, c, board[r][c]);  // @cluster
                if (size > best) {  // @compare -last-tie
//+last-tie|                if (size >= best) {  // @compare
                    best = size;  // @best
                    best_r = r;  // @best-row
                    best_c = c;  // @best-column
                }
            }
        }
    }
    return {best, best_r, best_c};  // @return-best
}

void erase(int r, int c, char color) {  // @erase
    if (r < 0 || r >= ROWS || c < 0 || c >= COLS) {  // @erase-bounds -edge-wrap
        return;  // @erase-outside -edge-wrap
    }  // @ -edge-wrap
//+edge-wrap|    r = (r + ROWS) % ROWS;  // @erase-wrap-row
//+edge-wrap|    c = (c + COLS) % COLS;  // @erase-wrap-column
    if (board[r][c] != color) {  // @erase-color
        return;  // @erase-other
    }
    board[r][c] = '.';  // @remove
    for (auto [dr, dc] : STEPS) {  // @erase-neighbor
        erase(r + dr, c + dc, color);  // @erase-recurse
    }
}

void apply_gravity() {  // @gravity
    for (int c = 0; c < COLS; c++) {  // @fall-column
        int low = 0;  // @floor -short-fall
        for (int r = 0; r < ROWS; r++) {  // @fall-row -short-fall
            if (board[r][c] != '.') {  // @is-stone -short-fall
                swap(board[r][c], board[low][c]);  // @fall -short-fall
                low++;  // @pile -short-fall
//+short-fall|        for (int r = 1; r < ROWS; r++) {  // @hop-row
//+short-fall|            if (board[r - 1][c] == '.') {  // @is-hole
//+short-fall|                swap(board[r][c], board[r - 1][c]);  // @hop
            }
        }
    }
}

bool is_gap(int c) {
    for (const string& row : board) {
        if (row[c] != '.') {
            return false;
        }
    }
    return true;
}

// Moves every column right of c one place left.
void close_gap(int c) {
    for (string& row : board) {
        row = row.substr(0, c) + row.substr(c + 1) + '.';
    }
}

void shift_columns() {  // @shift
    int width = COLS;  // @width -no-shift -row-pack
    int c = 0;  // @leftmost -no-shift -row-pack
    while (c < width) {  // @shift-loop -no-shift -row-pack
        if (is_gap(c)) {  // @is-empty -no-shift -row-pack
            close_gap(c);  // @close -no-shift -row-pack
            width--;  // @narrow -no-shift -row-pack -skip-column
//+skip-column|            c++;  // @move-on
        } else {  // @ -no-shift -row-pack
            c++;  // @next-column -no-shift -row-pack
        }  // @ -no-shift -row-pack
    }  // @ -no-shift -row-pack
//+no-shift|    return;  // @nothing
//+row-pack|    for (int r = 0; r < ROWS; r++) {  // @pack-row
//+row-pack|        int low = 0;  // @pack-wall
//+row-pack|        for (int c = 0; c < COLS; c++) {  // @pack-column
//+row-pack|            if (board[r][c] != '.') {  // @pack-stone
//+row-pack|                swap(board[r][c], board[r][low]);  // @pack
//+row-pack|                low++;  // @pack-next
//+row-pack|            }
//+row-pack|        }
//+row-pack|    }
}

int count_stones() {
    int count = 0;
    for (const string& row : board) {
        for (char cell : row) {
            count += cell != '.';
        }
    }
    return count;
}

void print_move(int turn, int r, int c, int size,
                char color, int points) {
    cout << "Move " << turn << " at ";
    cout << "(" << r + 1 << "," << c + 1 << "): ";
    cout << "removed " << size << " balls ";
    cout << "of color " << color << ", ";
    cout << "got " << points << " points.\n";
}

void print_final(int score, int stones) {
    cout << "Final score: " << score << ", ";
    cout << "with " << stones << " balls remaining.\n";
}

void play() {  // @play
//+stale-visited|    visited.assign(ROWS, vector<bool>(COLS));  // @clear-once
    int score = 0;  // @no-score
    for (int turn = 1;; turn++) {  // @turn
        auto [size, r, c] = find_largest();  // @flooded
        if (size < 2) {  // @choose -min-three
//+min-three|        if (size < 3) {  // @choose
            break;  // @stop
        }
        char color = board[r][c];  // @chosen-color
        erase(r, c, color);  // @erased
        int points = (size - 2) * (size - 2);  // @points
        score += points;  // @score
        print_move(turn, r, c, size, color, points);  // @report
        apply_gravity();  // @fallen
        shift_columns();  // @shifted
    }
    int stones = count_stones();  // @stones
    if (stones == 0) {  // @is-cleared -no-bonus
        score += 1000;  // @bonus -no-bonus
    }  // @ -no-bonus
    print_final(score, stones);  // @final
}

void read_board() {
    for (int r = ROWS - 1; r >= 0; r--) {
        cin >> board[r];
    }
}

int main() {
    int games;
    cin >> games;
    for (int game = 1; game <= games; game++) {
        if (game > 1) {
            cout << "\n";
        }
        cout << "Game " << game << ":\n\n";
        read_board();  // @start
        play();  // @done
    }
    return 0;
}
