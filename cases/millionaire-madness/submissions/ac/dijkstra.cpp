// Heap Dijkstra for the smallest highest climb; going down is free.
#include <algorithm>
#include <array>
#include <functional>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;
const int INF = 2000000000;
const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};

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
            int nd = max(d, a[nr][nc] - a[r][c]);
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
    int rows, cols;
    cin >> rows >> cols;
    Grid a(rows, vector<int>(cols));
    for (auto& row : a)
        for (int& v : row) cin >> v;
    cout << solve(a) << '\n';
}
