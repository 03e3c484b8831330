// Slow: marks a cell when it is popped, but expands it again for every copy in the heap.
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

int n, cave[125][125];
int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};

int solve() {
    vector<bool> visited(n * n);
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> q;
    q.push({cave[0][0], 0});
    while (true) {
        auto [cost, u] = q.top();
        q.pop();
        if (u == n * n - 1) return cost;
        visited[u] = true;
        for (int i = 0; i < 4; i++) {
            int y = u / n + dy[i], x = u % n + dx[i];
            if (y < 0 || x < 0 || y >= n || x >= n || visited[y * n + x]) continue;
            q.push({cost + cave[y][x], y * n + x});
        }
    }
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
