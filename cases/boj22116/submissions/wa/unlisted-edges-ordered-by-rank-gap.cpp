// Orders edges by the gap between compressed heights, though compression does not preserve the order of differences.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <set>
#include <vector>
using namespace std;
const int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
int n, a[1002][1002];
struct Edge { int w, u, v; };
vector<Edge> e;
int parent[1000000];

int find(int u) {
    while (parent[u] != u) u = parent[u] = parent[parent[u]];
    return u;
}

void sortEdges() {
    vector<int> h, rank(n * n);
    for (int u = 0; u < n * n; u++) h.push_back(a[u / n][u % n]);
    sort(h.begin(), h.end());
    h.erase(unique(h.begin(), h.end()), h.end());
    for (int u = 0; u < n * n; u++)
        rank[u] = lower_bound(h.begin(), h.end(), a[u / n][u % n]) - h.begin();
    auto key = [&](const Edge &x) { return make_pair(abs(rank[x.u] - rank[x.v]), x.w); };
    sort(e.begin(), e.end(), [&](const Edge &x, const Edge &y) { return key(x) < key(y); });
}

int solve() {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            int u = i * n + j;
            parent[u] = u;
            if (j + 1 < n) e.push_back({abs(a[i][j] - a[i][j + 1]), u, u + 1});
            if (i + 1 < n) e.push_back({abs(a[i][j] - a[i + 1][j]), u, u + n});
        }
    sortEdges();
    int answer = 0;
    for (auto [w, u, v] : e) {
        u = find(u), v = find(v);
        parent[max(u, v)] = min(u, v);
        answer = max(answer, w);
        if (find(0) == find(n * n - 1)) break;
    }
    return answer;
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &a[i][j]);
    printf("%d\n", solve());
}
