// Slow: tries every simple path, pruned only by the best answer so far.
#include <iostream>
using namespace std;

int n, cave[125][125];
int answer;
bool used[125][125];
int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};

void dfs(int y, int x, int cost) {
    if (cost >= answer) return;
    if (y == n - 1 && x == n - 1) {
        answer = cost;
        return;
    }
    used[y][x] = true;
    for (int i = 0; i < 4; i++) {
        int ny = y + dy[i], nx = x + dx[i];
        if (ny < 0 || nx < 0 || ny >= n || nx >= n || used[ny][nx]) continue;
        dfs(ny, nx, cost + cave[ny][nx]);
    }
    used[y][x] = false;
}

int solve() {
    answer = 1 << 30;
    dfs(0, 0, cave[0][0]);
    return answer;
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
