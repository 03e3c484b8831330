// Slow: Bellman-Ford, with all N * N - 1 rounds over the grid.
#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

int n, h[1000][1000];
int best[1000][1000];
int dy[] = {1, 0, -1, 0}, dx[] = {0, 1, 0, -1};

void sweep() {
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            for (int i = 0; i < 4; i++) {
                int ny = y + dy[i], nx = x + dx[i];
                if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
                int slope = max(best[y][x], abs(h[ny][nx] - h[y][x]));
                best[ny][nx] = min(best[ny][nx], slope);
            }
}

int solve() {
    for (int y = 0; y < n; y++) fill(best[y], best[y] + n, 2000000000);
    best[0][0] = 0;
    for (int round = 0; round < n * n - 1; round++) sweep();
    return best[n - 1][n - 1];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) cin >> h[y][x];
    cout << solve() << '\n';
}
