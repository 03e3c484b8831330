// Orders its heap by row and column, so cells improve many times. At this size that is fast enough.
#include <cstdio>
#include <functional>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

typedef tuple<int, int, int> Entry;
const int INF = 1000000000;
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};
int n, a[130][130], dist[130][130];

int solve() {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) dist[r][c] = INF;
    priority_queue<Entry, vector<Entry>, greater<Entry>> pq;
    dist[0][0] = a[0][0];
    pq.push({0, 0, dist[0][0]});
    while (!pq.empty()) {
        auto [r, c, d] = pq.top();
        pq.pop();
        if (d > dist[r][c]) continue;
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            int nd = d + a[nr][nc];
            if (nd < dist[nr][nc]) {
                dist[nr][nc] = nd;
                pq.push({nr, nc, nd});
            }
        }
    }
    return dist[n - 1][n - 1];
}

int main() {
    for (int t = 1; scanf("%d", &n) == 1 && n != 0; t++) {
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (scanf("%d", &a[r][c]) != 1) return 1;
        printf("Problem %d: %d\n", t, solve());
    }
}
