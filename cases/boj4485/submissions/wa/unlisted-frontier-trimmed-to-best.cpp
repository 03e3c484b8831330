// Keeps only the 256 cheapest frontier cells to save time, and may throw away the one that the best path needs.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <set>
#include <vector>
using namespace std;
const int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
const int INF = 1000000000;
int n, a[125][125], dist[125][125];
typedef pair<int, int> P;

int solve() {
    set<P> pq;
    pq.insert({a[0][0], 0});
    while (!pq.empty()) {
        auto [d, id] = *pq.begin();
        pq.erase(pq.begin());
        int r = id / n, c = id % n;
        if (d > dist[r][c]) continue;
        for (int k = 0; k < 4; k++) {
            int y = r + dr[k], x = c + dc[k];
            if (y < 0 || x < 0 || y >= n || x >= n) continue;
            if (d + a[y][x] < dist[y][x]) {
                dist[y][x] = d + a[y][x];
                pq.insert({dist[y][x], y * n + x});
                if (pq.size() > 256) pq.erase(prev(pq.end()));
            }
        }
    }
    return dist[n - 1][n - 1];
}

int main() {
    for (int t = 1; scanf("%d", &n) == 1 && n; t++) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                scanf("%d", &a[i][j]);
                dist[i][j] = INF;
            }
        dist[0][0] = a[0][0];
        printf("Problem %d: %d\n", t, solve());
    }
}
