#include <cstdio>
#include <cstdlib>
#include <vector>
int a[4], *nothing;
volatile int zero, far = 400000000;
int dive(int n) {
  volatile int room[50];
  room[n % 50] = n;
  return dive(n + 1) + room[zero];
}
int main() {
  std::vector<int> v(2);
  int how = std::getchar();
  std::printf("start\n");
  std::fflush(stdout);
  if (how == 'm') a[far] = 1;
  if (how == 'n') *nothing = 1;
  if (how == 'd') return how / zero;
  if (how == 'i') return v.at(2);
  if (how == 'a') std::abort();
  if (how == 's') return dive(0);
  if (how == 'w') while (1);
  if (how == 'g') again: goto again;
  if (how == 'b') { void **inside = (void **)&v, *kept[2] = {inside[0], inside[1]}; inside[0] = (void *)8, inside[1] = (void *)16; inside[0] = kept[0], inside[1] = kept[1]; }
  return a[0];
}
