// The ring of padding round the grid is never blocked, so a path can walk on it as ground of height 0.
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
    q.push({1, 1});
    seen[1][1] = true;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        if (r == n && c == n) return true;
        for (int k = 0; k < 4; k++) {
            int y = r + dr[k], x = c + dc[k];
            if (y < 0 || x < 0 || y >= n + 2 || x >= n + 2 || seen[y][x]) continue;
            if (abs(a[y][x] - a[r][c]) > limit) continue;
            seen[y][x] = true;
            q.push({y, x});
        }
    }
    return false;
}

int solve() {
    int lo = 0, hi = 1000000000;
    while (lo < hi) {
        int mid = lo + (hi - lo) / 2;
        if (reach(mid)) hi = mid;
        else lo = mid + 1;
    }
    return lo;
}

int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) scanf("%d", &a[i][j]);
    printf("%d\n", solve());
}
