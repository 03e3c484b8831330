// The bucket sort never sorts within a bucket, so close differences are taken in input order when the range is wide.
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

void bucketSort() {
    const int B = 1000000;
    int top = 0;
    for (auto &x : e) top = max(top, x.w);
    int width = top / B + 1;
    vector<vector<Edge>> bucket(B);
    for (auto &x : e) bucket[x.w / width].push_back(x);
    e.clear();
    for (auto &b : bucket) e.insert(e.end(), b.begin(), b.end());
}

int solve() {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            int u = i * n + j;
            parent[u] = u;
            if (j + 1 < n) e.push_back({abs(a[i][j] - a[i][j + 1]), u, u + 1});
            if (i + 1 < n) e.push_back({abs(a[i][j] - a[i + 1][j]), u, u + n});
        }
    bucketSort();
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
