#include <iostream>
using namespace std;

int a[4][4];
bool joined[4][4];

int main() {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            cin >> a[i][j];
    int way;
    cin >> way;
    if (way == 0) {
        for (int i = 0; i < 4; i++)
            for (int j = 1; j < 4; j++) {
                if (a[i][j] == 0) continue;
                int k = j;
                while (k > 0 && a[i][k-1] == 0) {
                    swap(a[i][k], a[i][k-1]);
                    k--;
                }
                if (k > 0 && a[i][k-1] == a[i][k] && !joined[i][k-1]) {
                    a[i][k-1] *= 2;
                    a[i][k] = 0;
                    joined[i][k-1] = true;
                }
            }
    } else if (way == 1) {
        for (int j = 0; j < 4; j++)
            for (int i = 1; i < 4; i++) {
                if (a[i][j] == 0) continue;
                int k = i;
                while (k > 0 && a[k-1][j] == 0) {
                    swap(a[k][j], a[k-1][j]);
                    k--;
                }
                if (k > 0 && a[k-1][j] == a[k][j] && !joined[k-1][j]) {
                    a[k-1][j] *= 2;
                    a[k][j] = 0;
                    joined[k-1][j] = true;
                }
            }
    } else if (way == 2) {
        for (int i = 0; i < 4; i++)
            for (int j = 2; j >= 0; j--) {
                if (a[i][j] == 0) continue;
                int k = j;
                while (k < 3 && a[i][k+1] == 0) {
                    swap(a[i][k], a[i][k+1]);
                    k++;
                }
                if (k < 3 && a[i][k+1] == a[i][k] && !joined[i][k+1]) {
                    a[i][k+1] *= 2;
                    a[i][k] = 0;
                    joined[i][k+1] = true;
                }
            }
    } else {
        for (int j = 0; j < 4; j++)
            for (int i = 2; i >= 0; i--) {
                if (a[i][j] == 0) continue;
                int k = i;
                while (k < 3 && a[k+1][j] == 0) {
                    swap(a[k][j], a[k+1][j]);
                    k++;
                }
                if (k < 3 && a[k+1][j] == a[k][j] && !joined[k+1][j]) {
                    a[k+1][j] *= 2;
                    a[k][j] = 0;
                    joined[k+1][j] = true;
                }
            }
    }
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++)
            cout << a[i][j] << (j < 3 ? " " : "\n");
    }
    return 0;
}
