// Slow: depth-first search that enters a cell again whenever its label improves.
#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

int n, h[1000][1000];
int best[1000][1000];
int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};

void dfs(int y, int x, int slope) {
    best[y][x] = slope;
    for (int i = 0; i < 4; i++) {
        int ny = y + dy[i], nx = x + dx[i];
        if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
        int next = max(slope, abs(h[ny][nx] - h[y][x]));
        if (next < best[ny][nx]) dfs(ny, nx, next);
    }
}

int solve() {
    for (int y = 0; y < n; y++) fill(best[y], best[y] + n, 2000000000);
    dfs(0, 0, 0);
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
