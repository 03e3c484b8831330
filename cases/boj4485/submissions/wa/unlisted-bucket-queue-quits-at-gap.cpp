// The bucket queue is taken to be finished after 8 empty buckets in a row, but a step of 9 leaves just such a gap.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <set>
#include <vector>
using namespace std;
const int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
const int INF = 1000000000;
int n, a[125][125], dist[125][125];
typedef pair<int, int> P;

int solve() {
    vector<vector<int>> bucket(9 * n * n + 30);
    bucket[a[0][0]].push_back(0);
    int d = a[0][0], gap = 0;
    while (gap < 8) {
        if (bucket[d].empty()) {
            d++;
            gap = bucket[d].empty() ? gap + 1 : 0;
            continue;
        }
        int id = bucket[d].back();
        bucket[d].pop_back();
        int r = id / n, c = id % n;
        if (d > dist[r][c]) continue;
        for (int k = 0; k < 4; k++) {
            int y = r + dr[k], x = c + dc[k];
            if (y < 0 || x < 0 || y >= n || x >= n) continue;
            if (d + a[y][x] < dist[y][x]) {
                dist[y][x] = d + a[y][x];
                bucket[dist[y][x]].push_back(y * n + x);
            }
        }
    }
    return dist[n - 1][n - 1];
}

int main() {
    for (int t = 1; scanf("%d", &n) == 1 && n; t++) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                scanf("%d", &a[i][j]);
                dist[i][j] = INF;
            }
        dist[0][0] = a[0][0];
        printf("Problem %d: %d\n", t, solve());
    }
}
