// Slow: marks a cell when it is popped, but expands it again for every copy in the heap.
#include <algorithm>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

int n, h[1000][1000];
bool visited[1000][1000];
int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

int solve() {
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> q;
    q.push({0, 0});
    while (true) {
        auto [slope, u] = q.top();
        q.pop();
        if (u == n * n - 1) return slope;
        int y = u / n, x = u % n;
        visited[y][x] = true;
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny < 0 || nx < 0 || ny >= n || nx >= n || visited[ny][nx]) continue;
            q.push({max(slope, abs(h[ny][nx] - h[y][x])), ny * n + nx});
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) cin >> h[y][x];
    cout << solve() << '\n';
}
