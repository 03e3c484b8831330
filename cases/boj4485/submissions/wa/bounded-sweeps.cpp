// Wrong: sweeps the grid only N times, too few for a long winding path.
#include <cstring>
#include <iostream>
using namespace std;

int n, cave[125][125];
int best[125][125];
int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

int solve() {
    memset(best, 0x3f, sizeof best);
    best[0][0] = cave[0][0];
    for (int round = 0; round < n; round++) {
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++)
                for (int i = 0; i < 4; i++) {
                    int ny = y + dy[i], nx = x + dx[i];
                    if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
                    if (best[y][x] + cave[ny][nx] < best[ny][nx]) {
                        best[ny][nx] = best[y][x] + cave[ny][nx];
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
