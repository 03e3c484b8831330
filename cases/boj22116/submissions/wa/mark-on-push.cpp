// Wrong: marks a cell when it is pushed, though a later neighbour may offer a gentler step.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <queue>
using namespace std;

int n, h[1000][1000];
bool seen[1000][1000];
int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

struct Node {
    int y, x, slope;
    bool operator<(const Node& o) const { return slope > o.slope; }
};

int solve() {
    priority_queue<Node> q;
    q.push({0, 0, 0});
    seen[0][0] = true;
    while (true) {
        Node cur = q.top();
        q.pop();
        if (cur.y == n - 1 && cur.x == n - 1) return cur.slope;
        for (int i = 0; i < 4; i++) {
            int y = cur.y + dy[i], x = cur.x + dx[i];
            if (y < 0 || x < 0 || y >= n || x >= n || seen[y][x]) continue;
            seen[y][x] = true;
            q.push({y, x, max(cur.slope, abs(h[y][x] - h[cur.y][cur.x]))});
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
