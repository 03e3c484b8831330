// Wrong: the bounds check has > 0 for >= 0, so the first row and column are never entered.
#include <cstring>
#include <iostream>
#include <queue>
#include <utility>
using namespace std;

int n, cave[125][125];
int best[125][125];
int dy[] = {1, 0, -1, 0}, dx[] = {0, 1, 0, -1};

int solve() {
    memset(best, 0x3f, sizeof best);
    queue<pair<int, int>> q;
    best[0][0] = cave[0][0];
    q.push({0, 0});
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            bool inside = ny > 0 && nx > 0 && ny < n && nx < n;
            if (inside && best[y][x] + cave[ny][nx] < best[ny][nx]) {
                best[ny][nx] = best[y][x] + cave[ny][nx];
                q.push({ny, nx});
            }
        }
    }
    return best[n - 1][n - 1];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int tc = 0;
    while (cin >> n && n) {
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++) cin >> cave[y][x];
        cout << "Problem " << ++tc << ": " << solve() << '\n';
    }
}
