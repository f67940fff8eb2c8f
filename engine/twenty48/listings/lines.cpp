// One move of 2048, with lists.
// Every row or column is a list read from the wall.
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

const int N = 4;  // @ =rows
int a[N][N];

// The k-th cell of line t, counted from the wall.
pair<int, int> locate(char way, int t, int k) {  // @locate
    if (way == 'L') {  // @is-left
        return {t, k};  // @left
    }
    if (way == 'R') {  // @is-right
        return {t, N - 1 - k};  // @right
    }
    if (way == 'U') {  // @is-up
        return {k, t};  // @up
    }
    return {N - 1 - k, t};  // @down
}

vector<int> extract(char way, int t) {  // @extract
//+far-pair|    way = (way == 'L' || way == 'R') ? 'L' : 'U';  // @read-forward
    vector<int> b;  // @new-b
    for (int k = 0; k < N; k++) {  // @take-loop
        auto [i, j] = locate(way, t, k);  // @take-cell
        b.push_back(a[i][j]);  // @take
    }
    return b;  // @return-b
}

vector<int> drop_zeros(const vector<int>& b) {  // @drop-zeros
    vector<int> c;  // @new-c
    for (int k = 0; k < (int)b.size(); k++) {  // @drop-loop
        if (b[k] != 0) {  // @is-tile
            c.push_back(b[k]);  // @keep
        }
    }
    return c;  // @return-c
}

vector<int> merge_pairs(vector<int>& c) {  // @merge-pairs
    vector<int> r;  // @new-r
    int n = c.size();  // @length
    int k = 0;  // @front
    while (k < n) {  // @merge-loop
        if (k + 1 < n && c[k] == c[k + 1]) {  // @compare
            r.push_back(2 * c[k]);  // @merge -merge-twice
            k += 2;  // @skip -merge-twice -no-skip
//+merge-twice|            c[k + 1] = 2 * c[k];  // @merge-back
//+merge-twice|            k += 1;  // @to-sum
//+no-skip|            k += 1;  // @to-partner
//+one-merge|            r.insert(r.end(), c.begin() + k, c.end());  // @copy-rest
//+one-merge|            break;  // @give-up
        } else {
            r.push_back(c[k]);  // @copy
            k += 1;  // @next
        }
    }
    return r;  // @return-r
}

void write_back(char way, int t, vector<int> r) {  // @write-back
//+far-pair|    if (way == 'R' || way == 'D') {  // @is-far
//+far-pair|        reverse(r.begin(), r.end());  // @reverse
//+far-pair|    }
//+write-forward|    way = (way == 'L' || way == 'R') ? 'L' : 'U';  // @write-forward
    r.resize(N, 0);  // @pad
    for (int k = 0; k < N; k++) {  // @put-loop
        auto [i, j] = locate(way, t, k);  // @put-cell
        a[i][j] = r[k];  // @put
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
    for (int t = 0; t < N; t++) {  // @line
        vector<int> b = extract(way, t);  // @extracted
        vector<int> c = drop_zeros(b);  // @dropped -zeros-last
//+zeros-last|        vector<int> c = b;  // @not-dropped
        vector<int> r = merge_pairs(c);  // @merged
//+zeros-last|        r = drop_zeros(r);  // @dropped-late
        write_back(way, t, r);  // @written
    }
    print_board();  // @done
    return 0;
}
