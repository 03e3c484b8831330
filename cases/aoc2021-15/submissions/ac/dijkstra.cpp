// Heap Dijkstra for the smallest sum of cells, the first not counted.
#include <array>
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;
const int INF = 2000000000;
const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

int solve(const Grid& a) {
    int rows = a.size(), cols = a[0].size();
    Grid dist(rows, vector<int>(cols, INF));
    priority_queue<array<int, 3>, vector<array<int, 3>>, greater<>> pq;
    dist[0][0] = 0;
    pq.push({dist[0][0], 0, 0});
    while (!pq.empty()) {
        auto [d, r, c] = pq.top();
        pq.pop();
        if (r == rows - 1 && c == cols - 1) break;
        if (d > dist[r][c]) continue;
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            int nd = d + a[nr][nc];
            if (nd < dist[nr][nc]) {
                dist[nr][nc] = nd;
                pq.push({nd, nr, nc});
            }
        }
    }
    return dist[rows - 1][cols - 1];
}

int main() {
    ios::sync_with_stdio(false);
    Grid a;
    for (string line; cin >> line;) {
        a.emplace_back();
        for (char ch : line) a.back().push_back(ch - '0');
    }
    cout << solve(a) << '\n';
}
