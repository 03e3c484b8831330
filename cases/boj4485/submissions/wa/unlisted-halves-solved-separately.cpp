// Solves the two triangles separately and joins them on the anti-diagonal, as if a path crossed it only once.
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

void half(int s) {
    priority_queue<P, vector<P>, greater<P>> pq;
    dist[s][s] = a[s][s];
    pq.push({a[s][s], s * n + s});
    while (!pq.empty()) {
        auto [d, id] = pq.top();
        pq.pop();
        int r = id / n, c = id % n;
        if (d > dist[r][c]) continue;
        for (int k = 0; k < 4; k++) {
            int y = r + dr[k], x = c + dc[k];
            if (y < 0 || x < 0 || y >= n || x >= n) continue;
            if (s == 0 ? y + x > n - 1 : y + x < n - 1) continue;
            if (d + a[y][x] < dist[y][x]) {
                dist[y][x] = d + a[y][x];
                pq.push({dist[y][x], y * n + x});
            }
        }
    }
}

int solve() {
    vector<int> first(n);
    half(0);
    for (int i = 0; i < n; i++) {
        first[i] = dist[i][n - 1 - i] - a[i][n - 1 - i];
        dist[i][n - 1 - i] = INF;
    }
    half(n - 1);
    int best = INF;
    for (int i = 0; i < n; i++) best = min(best, first[i] + dist[i][n - 1 - i]);
    return best;
}

int main() {
    for (int t = 1; scanf("%d", &n) == 1 && n; t++) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                scanf("%d", &a[i][j]);
                dist[i][j] = INF;
            }
        printf("Problem %d: %d\n", t, solve());
    }
}
