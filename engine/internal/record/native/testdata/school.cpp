#include <cstdio>
#include <cstring>
#include <iostream>
#include <map>
#include <string>
#include <vector>
#define f(i, n) for (register int i = 0; i < n; i++)
#define each(it, c) for (__typeof((c).begin()) it = (c).begin(); it != (c).end(); ++it)
#define pf printf
using namespace std;

typedef struct { int x, y; } Point;
struct { int height[2]; } pile;
template <int N> struct Line {
  int cell[N];
  int &operator[](int i) { return cell[i]; }
  void clear() { memset(cell, 0, sizeof cell); }
};
struct Output {
  ~Output() { puts("after main"); }
} output;
int left[2], a[2][2];
string rows[2];

inline int &at(int i, int j) { return a[j][i]; }
void get(int &n) { cin >> n; }
void slide(int *line[2]) {
  *line[0] = *line[1]; //= a[0][0]=5 line[1]=&a[1][1]
}
bool free(int i, int j) { return !a[i][j]; }

int main(int argc, char **argv) {
  int n;
  get(n); //= n=0
  Line<2> line; //= line.cell=[?,?]
  line.clear(); //= line.cell=[0,0]
  line[1] = 3; //= line.cell=[0,3]
  at(1, 1) = 5; //= a=[[0,0],[0,5]]
  swap(at(0, 1), at(1, 1)); //= a=[[0,0],[5,0]]
  swap(a[1][0], a[1][1]); //= a=[[0,0],[0,5]] w:a[1][0]
  int *cells[2] = {&a[0][0], &a[1][1]};
  slide(cells);
  Point p; //= p={x:?,y:?}
  p.y = 0; //= p={x:?,y:0}
  (n ? p.y : p.x) = 2; //= p.x=2
  pile.height[1] += 2; //= pile.height=[0,2] w:pile.height[1]
  ::left[0] = n >> 1 | 1; //= left=[1,0]
  f(i, 2) rows[i] = string(2, 'R'); //= rows=["RR","RR"]
  rows[1].erase(0, 1); //= rows[1]="R"
  map<char, vector<int> > found;
  found['R'].push_back(1); //= found={'R':[1]}
  each(it, found) it->second[0]++; //= found={'R':[2]}
  vector<int> many(2000);
  many.push_back(1); many.push_back(1);
  many.resize(1); //= many=[0]
  free(0, 1) && pf("free\n");
  while (cin >> n && n) cout << n;
  cout << p.x << endl;
  return 0;
}
