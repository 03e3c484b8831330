// Adds up the path by walking back to the neighbour of least distance, which can circle for ever among zero cells.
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
    priority_queue<P, vector<P>, greater<P>> pq;
    pq.push({a[0][0], 0});
    while (!pq.empty()) {
        auto [d, id] = pq.top();
        pq.pop();
        int r = id / n, c = id % n;
        if (d > dist[r][c]) continue;
        for (int k = 0; k < 4; k++) {
            int y = r + dr[k], x = c + dc[k];
            if (y < 0 || x < 0 || y >= n || x >= n) continue;
            if (d + a[y][x] < dist[y][x]) {
                dist[y][x] = d + a[y][x];
                pq.push({dist[y][x], y * n + x});
            }
        }
    }
    int r = n - 1, c = n - 1;
    unsigned total = a[r][c];
    while (r || c) {
        int best = INF, br = r, bc = c;
        for (int k = 0; k < 4; k++) {
            int y = r + dr[k], x = c + dc[k];
            if (y < 0 || x < 0 || y >= n || x >= n) continue;
            if (dist[y][x] <= best) best = dist[y][x], br = y, bc = x;
        }
        r = br, c = bc;
        total += a[r][c];
    }
    return total;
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
