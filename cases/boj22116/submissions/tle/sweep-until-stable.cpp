// Slow: sweeps the whole grid again and again until nothing changes.
#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

int n, h[1000][1000];
int best[1000][1000];
int dy[] = {1, 0, -1, 0}, dx[] = {0, 1, 0, -1};

bool sweep() {
    bool changed = false;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            for (int i = 0; i < 4; i++) {
                int ny = y + dy[i], nx = x + dx[i];
                if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
                int slope = max(best[y][x], abs(h[ny][nx] - h[y][x]));
                if (slope < best[ny][nx]) {
                    best[ny][nx] = slope;
                    changed = true;
                }
            }
    return changed;
}

int solve() {
    for (int y = 0; y < n; y++) fill(best[y], best[y] + n, 2000000000);
    best[0][0] = 0;
    while (sweep()) {}
    return best[n - 1][n - 1];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) cin >> h[y][x];
    cout << solve() << '\n';
}
