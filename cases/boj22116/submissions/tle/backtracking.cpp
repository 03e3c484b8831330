// Slow: tries every simple path, pruned only by the best answer so far.
#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

int n, h[1000][1000];
int answer = 2000000000;
bool used[1000][1000];
int dy[] = {1, 0, -1, 0}, dx[] = {0, 1, 0, -1};

void dfs(int y, int x, int slope) {
    if (y == n - 1 && x == n - 1) {
        answer = slope;
        return;
    }
    used[y][x] = true;
    for (int i = 0; i < 4; i++) {
        int ny = y + dy[i], nx = x + dx[i];
        if (ny < 0 || nx < 0 || ny >= n || nx >= n || used[ny][nx]) continue;
        int next = max(slope, abs(h[ny][nx] - h[y][x]));
        if (next < answer) dfs(ny, nx, next);
    }
    used[y][x] = false;
}

int solve() {
    dfs(0, 0, 0);
    return answer;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) cin >> h[y][x];
    cout << solve() << '\n';
}
