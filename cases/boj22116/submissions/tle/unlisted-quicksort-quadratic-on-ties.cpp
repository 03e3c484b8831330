// The quicksort puts all keys equal to the pivot on one side, so many equal differences take quadratic time.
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

void quicksort(int lo, int hi) {
    while (lo < hi) {
        swap(e[lo + rand() % (hi - lo + 1)], e[hi]);
        int m = lo;
        for (int i = lo; i < hi; i++)
            if (e[i].w < e[hi].w) swap(e[i], e[m++]);
        swap(e[m], e[hi]);
        quicksort(lo, m - 1);
        lo = m + 1;
    }
}

int solve() {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            int u = i * n + j;
            parent[u] = u;
            if (j + 1 < n) e.push_back({abs(a[i][j] - a[i][j + 1]), u, u + 1});
            if (i + 1 < n) e.push_back({abs(a[i][j] - a[i + 1][j]), u, u + n});
        }
    quicksort(0, (int)e.size() - 1);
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
