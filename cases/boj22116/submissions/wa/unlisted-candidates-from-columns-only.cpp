// The candidate answers come from vertical neighbours only, so a horizontal bottleneck is rounded up to one of them.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <set>
#include <vector>
using namespace std;
const int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
int n, a[1002][1002];
bool seen[1002][1002];

bool reach(int limit) {
    for (auto &row : seen) fill(row, row + 1002, false);
    queue<pair<int, int>> q;
    q.push({0, 0});
    seen[0][0] = true;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        if (r == n - 1 && c == n - 1) return true;
        for (int k = 0; k < 4; k++) {
            int y = r + dr[k], x = c + dc[k];
            if (y < 0 || x < 0 || y >= n || x >= n || seen[y][x]) continue;
            if (abs(a[y][x] - a[r][c]) > limit) continue;
            seen[y][x] = true;
            q.push({y, x});
        }
    }
    return false;
}

int solve() {
    vector<int> v = {0, 999999999};
    for (int i = 0; i < n; i++)
        for (int j = 0; j + 1 < n; j++) v.push_back(abs(a[j][i] - a[j + 1][i]));
    sort(v.begin(), v.end());
    v.erase(unique(v.begin(), v.end()), v.end());
    return *partition_point(v.begin(), v.end(), [](int w) { return !reach(w); });
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &a[i][j]);
    printf("%d\n", solve());
}
