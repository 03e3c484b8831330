// Union-find: joins neighbours from the gentlest step up until the two corners meet.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

int n, h[1000][1000];
vector<int> parent;

struct Edge {
    int step, u, v;
};

int root(int u) {
    while (parent[u] != u) u = parent[u] = parent[parent[u]];
    return u;
}

int solve() {
    vector<Edge> edges;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) {
            int u = y * n + x;
            if (x + 1 < n) edges.push_back({abs(h[y][x] - h[y][x + 1]), u, u + 1});
            if (y + 1 < n) edges.push_back({abs(h[y][x] - h[y + 1][x]), u, u + n});
        }
    sort(edges.begin(), edges.end(), [](const Edge& a, const Edge& b) { return a.step < b.step; });
    parent.resize(n * n);
    iota(parent.begin(), parent.end(), 0);
    for (const Edge& e : edges) {
        int a = root(e.u), b = root(e.v);
        parent[a] = b;
        if (root(0) == root(n * n - 1)) return e.step;
    }
    return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) cin >> h[y][x];
    cout << solve() << '\n';
}
