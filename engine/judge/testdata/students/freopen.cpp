// The files of a local test run were left switched on.
#include <cstdio>

int main() {
    // freopen("old.txt", "r", stdin);
    freopen("input.txt", "r", stdin);
    freopen("output.txt", "w", stdout);
    char way;
    if (scanf(" %c", &way) != 1) puts("0 0 0 0");
}
