// Wrong: the heap is ordered by the cell's own value, not by the cost of reaching it.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int n, cave[125][125];
int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};

struct Node {
    int y, x, cost;
    bool operator<(const Node& o) const { return cave[y][x] > cave[o.y][o.x]; }
};

int solve() {
    vector<vector<bool>> seen(n, vector<bool>(n));
    priority_queue<Node> q;
    q.push({0, 0, cave[0][0]});
    seen[0][0] = true;
    while (!q.empty()) {
        Node cur = q.top();
        q.pop();
        if (cur.y == n - 1 && cur.x == n - 1) return cur.cost;
        for (int i = 0; i < 4; i++) {
            int y = cur.y + dy[i], x = cur.x + dx[i];
            if (y < 0 || x < 0 || y >= n || x >= n || seen[y][x]) continue;
            seen[y][x] = true;
            q.push({y, x, cur.cost + cave[y][x]});
        }
    }
    return -1;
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
