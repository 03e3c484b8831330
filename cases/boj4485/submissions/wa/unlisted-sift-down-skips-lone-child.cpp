// The heap stops sifting down at a node that has only a left child, so cells can be settled out of order.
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

struct Heap {
    vector<P> h;
    bool empty() { return h.empty(); }
    P top() { return h[0]; }
    void push(P v) {
        h.push_back(v);
        for (int i = h.size() - 1; i > 0 && h[i] < h[(i - 1) / 2]; i = (i - 1) / 2)
            swap(h[i], h[(i - 1) / 2]);
    }
    void pop() {
        h[0] = h.back();
        h.pop_back();
        for (size_t i = 0; 2 * i + 2 < h.size();) {
            size_t j = h[2 * i + 1] < h[2 * i + 2] ? 2 * i + 1 : 2 * i + 2;
            if (h[i] < h[j]) break;
            swap(h[i], h[j]);
            i = j;
        }
    }
};

int solve() {
    Heap pq;
    pq.push({a[0][0], 0});
    while (!pq.empty()) {
        auto [d, id] = pq.top();
        pq.pop();
        int r = id / n, c = id % n;
        if (d > dist[r][c]) continue;
        if (r == n - 1 && c == n - 1) break;
        for (int k = 0; k < 4; k++) {
            int y = r + dr[k], x = c + dc[k];
            if (y < 0 || x < 0 || y >= n || x >= n) continue;
            if (d + a[y][x] < dist[y][x]) {
                dist[y][x] = d + a[y][x];
                pq.push({dist[y][x], y * n + x});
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
