// Wrong: the flood fill has < for <=, so the answer is one too large.
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <queue>
#include <utility>
using namespace std;

int n, h[1000][1000];
bool seen[1000][1000];
int dy[] = {1, 0, -1, 0}, dx[] = {0, 1, 0, -1};

bool reachable(int limit) {
    memset(seen, 0, n * sizeof seen[0]);
    queue<pair<int, int>> q;
    seen[0][0] = true;
    q.push({0, 0});
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny < 0 || nx < 0 || ny >= n || nx >= n || seen[ny][nx]) continue;
            if (abs(h[ny][nx] - h[y][x]) < limit) {
                seen[ny][nx] = true;
                q.push({ny, nx});
            }
        }
    }
    return seen[n - 1][n - 1];
}

int solve() {
    int lo = 0, hi = 1000000000;
    while (lo < hi) {
        int mid = (lo + hi) / 2;
        if (reachable(mid)) hi = mid;
        else lo = mid + 1;
    }
    return lo;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) cin >> h[y][x];
    cout << solve() << '\n';
}
