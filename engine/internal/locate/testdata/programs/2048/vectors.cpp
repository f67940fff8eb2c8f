#include <bits/stdc++.h>
#define FOR(i, a, b) for (int i = (a); i < (b); ++i)
using namespace std;
typedef vector<int> vi;
const int N = 4;

vi squash(const vi &line) {
  vi out;
  bool fresh = false;
  for (int x : line) {
    if (!x) continue;
    if (fresh && out.back() == x) {
      out.back() += x;
      fresh = false;
    } else {
      out.push_back(x);
      fresh = true;
    }
  }
  out.resize(N, 0);
  return out;
}

int main() {
  ios::sync_with_stdio(false);
  char c;
  cin >> c;
  vector<vi> g(N, vi(N));
  FOR(i, 0, N) FOR(j, 0, N) cin >> g[i][j];
  bool upright = c == 'U' || c == 'D';
  bool backward = c == 'R' || c == 'D';
  FOR(t, 0, N) {
    vi line;
    FOR(k, 0, N) line.push_back(upright ? g[k][t] : g[t][k]);
    if (backward) reverse(line.begin(), line.end());
    line = squash(line);
    FOR(k, 0, N) {
      int from = backward ? N - 1 - k : k;
      if (upright) g[k][t] = line[from];
      else g[t][k] = line[from];
    }
  }
  FOR(i, 0, N) {
    FOR(j, 0, N) cout << g[i][j] << ' ';
    cout << '\n';
  }
}
