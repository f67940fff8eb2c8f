#include <algorithm>
#include <array>
#include <cstdio>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <vector>
using namespace std;
#define int long long
#define FOR(i, n) for (int i = 0; i < (n); ++i)
#define rep(i, a, b) for (int i = a; i < b; i++)
#define all(v) v.begin(), v.end()
#define CELL(r, c) game.cells[r][c].tile
#define show(x) cout << #x << '=' << x << '\n'
#ifndef ONLINE_JUDGE
#define say(...)
#else
#define say(...) printf(__VA_ARGS__)
#endif

constexpr int twice(int n) { return 2 * n; }
enum class Way { left, right };
struct Cell { int tile = 0; bool merged = false; unsigned age : 3; };
struct Named { string title; };
class Game : public Named {
  int score;
public:
  Cell cells[2][twice(1)];
  Game() : score(0) { title = "2048"; }
  ~Game() { score = 0; }
  void merge(int r);
  static int side();
  bool operator<(const Game &other) const { return score < other.score; }
  friend ostream &operator<<(ostream &out, const Game &g) { return out << g.score; }
};
int Game::side() { return 2; }
void Game::merge(int r) {
  cells[r][0].tile += cells[r][1].tile; //= this.cells[1][0].tile=16 w:cells[1][0] i:cells[1][1]
  score = 16; //= game.score=16
}
template <class T> void clear(vector<T> &row) {
  for (auto &x : row) x = 0;
}
namespace my { int count = 3; }
int read, y1_, index_[3];

signed main() {
  Game game; //= game.title="2048"
  int n; //= n=?
  cin >> n; //= n=0
  FOR(r, 2) rep(c, 0, Game::side()) CELL(r, c) = 8, game.cells[r][c].age = 1;
  game.merge(1); cout << game << endl; //= game.cells[1][0].tile=16
  vector<vector<int>> grid(2, vector<int>(2, 7)); //= grid=[[7,7],[7,7]]
  clear(grid[1]); //= grid=[[7,7],[0,0]]
  grid.at(0).push_back(5); //= grid=[[7,7,5],[0,0]]
  reverse(all(grid[0])); //= grid[0]=[5,7,7]
  swap(grid[0], grid[1]); //= grid=[[0,0],[5,7,7]]
  auto &row = grid[1]; //= row=&grid[1]
  row.pop_back(); //= grid[1]=[5,7]
  for (auto it = row.begin(); it != row.end(); ++it)
    *it += 1; //= grid[1]=[6,8]
  grid.front().push_back(1); //= grid[0]=[0,0,1]
  vector<bool> seen(2);
  seen[1] = true; //= seen=[F,T] w:seen[1]
  vector<string> words{"ab", "c d"};
  words[0][1] = 'x'; //= words=["ax","c\x20d"] w:words[0][1]
  array<array<int, 2>, 1> fixed;
  fixed[0][1] = 0; //= fixed=[[?,0]]
  queue<pair<int, int>> q; stack<char> s; deque<double> d; list<int> l; set<int> ordered;
  q.push({1, 2}); q.emplace(3, 4); q.pop(); //= q=[[3,4]]
  s.push('a'); d.push_front(16); l.push_back(2); ordered.insert({3, 1}); //= s=['a'] d=[16.0] l=[2] ordered=[1,3]
  map<string, int> ages; map<pair<int, int>, int> at;
  ages["An"]++; at[{1, 2}] = 3; //= ages={"An":1} at={(1,2):3}
  for (auto &[name, age] : ages) age = 15; //= ages={"An":15}
  auto [a, b] = q.front(); //= a=3 b=4
  int total = 0;
  function<void(int)> dive = [&](int depth) {
    if (depth == 0) return;
    total += depth; //= depth=1
    dive(depth - 1);
  };
  dive(3); //= total=6
  sort(all(row), [](int x, int y) { return x > y; }); //= grid[1]=[8,6]
  int vla[a][n + 2]; //= vla=[[?,?],[?,?],[?,?]]
  vla[2][1] = 0; //= vla[2]=[?,0]
  int **heap = new int *[2]();
  FOR(i, 2) heap[i] = new int[2]();
  heap[1][0] = 9; //= heap=[[0,0],[9,0]] w:heap[1][0]
  int *second = heap[1]; //= second=&heap[1]
  second[1] = 4; //= heap[1]=[9,4]
  unique_ptr<Named> owned(new Named{"x"});
  owned->title += "y"; //= owned.title="xy"
  Way way = Way::right;
  switch (way) {
  case Way::left: int unused; break;
  case Way::right: unused = 1; my::count++; //= count=4
  }
  if (int half = total / 2) read = half; else read = -1; //= read=3
  if (auto found = ages.find("An"); found != ages.end()) found->second = 1; //= ages={"An":1}
  istringstream line("12");
  line >> index_[1]; //= index_=[0,12,0] w:index_[1]
  try { throw 3; } catch (...) { total = -1; } //= total=-1
  show(total + 1);
  say("%lld\n", b);
  std::printf("%s\n", R"(a "raw" })");
  ios::sync_with_stdio(false);
  cout << "last" << flush;
}
