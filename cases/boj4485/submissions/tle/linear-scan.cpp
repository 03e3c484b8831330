// Slow: Dijkstra with no heap, which scans every cell to find the next one.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int n, cave[125][125];
int dy[] = {1, 0, -1, 0}, dx[] = {0, 1, 0, -1};

int solve() {
    vector<int> dist(n * n, 1 << 30);
    vector<bool> done(n * n);
    dist[0] = cave[0][0];
    for (int step = 0; step < n * n; step++) {
        int u = -1;
        for (int v = 0; v < n * n; v++)
            if (!done[v] && (u < 0 || dist[v] < dist[u])) u = v;
        done[u] = true;
        for (int i = 0; i < 4; i++) {
            int y = u / n + dy[i], x = u % n + dx[i];
            if (y < 0 || x < 0 || y >= n || x >= n) continue;
            dist[y * n + x] = min(dist[y * n + x], dist[u] + cave[y][x]);
        }
    }
    return dist.back();
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int tc = 0;
    while (cin >> n && n) {
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++) cin >> cave[y][x];
        cout << "Problem " << ++tc << ": " << solve() << '\n';
    }
}
