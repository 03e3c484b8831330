// The heap holds bare cells and compares their current distances, so lowering a distance breaks the heap order.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <set>
#include <vector>
using namespace std;
const int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
int n, a[1002][1002];
int dist[1002][1002];
bool done[1002][1002];

struct Later {
    bool operator()(int u, int v) const { return dist[u / n][u % n] > dist[v / n][v % n]; }
};

int solve() {
    for (auto &row : dist) fill(row, row + 1002, 2000000000);
    priority_queue<int, vector<int>, Later> pq;
    dist[0][0] = 0;
    pq.push(0);
    while (!pq.empty()) {
        int id = pq.top();
        pq.pop();
        int r = id / n, c = id % n;
        if (done[r][c]) continue;
        done[r][c] = true;
        if (r == n - 1 && c == n - 1) break;
        for (int k = 0; k < 4; k++) {
            int y = r + dr[k], x = c + dc[k];
            if (y < 0 || x < 0 || y >= n || x >= n) continue;
            int nd = max(dist[r][c], abs(a[y][x] - a[r][c]));
            if (nd < dist[y][x]) {
                dist[y][x] = nd;
                pq.push(y * n + x);
            }
        }
    }
    return dist[n - 1][n - 1];
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &a[i][j]);
    printf("%d\n", solve());
}
