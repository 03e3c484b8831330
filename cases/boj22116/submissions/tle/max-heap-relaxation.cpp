// Slow: takes the largest label first, and queues a cell again whenever it improves.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <queue>
#include <tuple>
using namespace std;

int n, h[1000][1000];
int best[1000][1000];
int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};
const int INF = 2000000000;
using Entry = tuple<int, int, int>;

int solve() {
    for (int y = 0; y < n; y++) fill(best[y], best[y] + n, INF);
    priority_queue<Entry> pq;
    best[0][0] = 0;
    pq.push({best[0][0], 0, 0});
    while (!pq.empty()) {
        auto [d, y, x] = pq.top();
        pq.pop();
        if (d > best[y][x]) continue;
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
            int nd = max(d, abs(h[ny][nx] - h[y][x]));
            if (nd < best[ny][nx]) {
                best[ny][nx] = nd;
                pq.push({nd, ny, nx});
            }
        }
    }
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
