// Slow: Dijkstra with no heap, which scans every cell to find the next one.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int n, h[1000][1000];
int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

int solve() {
    vector<int> best(n * n, 2000000000);
    vector<bool> done(n * n);
    best[0] = 0;
    while (!done.back()) {
        int u = -1;
        for (int v = 0; v < n * n; v++)
            if (!done[v] && (u < 0 || best[v] < best[u])) u = v;
        done[u] = true;
        for (int i = 0; i < 4; i++) {
            int y = u / n + dy[i], x = u % n + dx[i];
            if (y < 0 || x < 0 || y >= n || x >= n) continue;
            int slope = max(best[u], abs(h[y][x] - h[u / n][u % n]));
            best[y * n + x] = min(best[y * n + x], slope);
        }
    }
    return best.back();
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) cin >> h[y][x];
    cout << solve() << '\n';
}
