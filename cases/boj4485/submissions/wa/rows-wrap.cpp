// Wrong: with a flat index, u + 1 and u - 1 are not checked against the row's end.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    for (int t = 1; cin >> n && n; t++) {
        vector<int> a(n * n), dist(n * n, 1 << 30);
        for (int& v : a) cin >> v;
        priority_queue<pair<int, int>> pq;
        dist[0] = a[0];
        pq.push({-a[0], 0});
        while (!pq.empty()) {
            int d = -pq.top().first, u = pq.top().second;
            pq.pop();
            if (d > dist[u]) continue;
            for (int v : {u + 1, u - 1, u + n, u - n}) {
                if (v < 0 || v >= n * n || d + a[v] >= dist[v]) continue;
                dist[v] = d + a[v];
                pq.push({-dist[v], v});
            }
        }
        cout << "Problem " << t << ": " << dist.back() << "\n";
    }
}
