// Before C++17 this global was free to use. The program prints the board as it came.
#include <cstdio>
#include <utility>
#if __cplusplus >= 201703L
#include <variant>
#endif
using namespace std;

int visit[16];

int main() {
    getchar();
    for (int i = 0; i < 16 && scanf("%d", &visit[i]) == 1; i++) printf("%d%c", visit[i], i % 4 < 3 ? ' ' : '\n');
}
