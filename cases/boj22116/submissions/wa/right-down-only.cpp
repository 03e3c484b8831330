// Wrong: a table that only moves right and down, so it misses paths that turn back.
#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

int n, h[1000][1000];
int dp[1000][1000];

int solve() {
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) {
            if (y == 0 && x == 0) continue;
            int best = 2000000000;
            if (y > 0) best = min(best, max(dp[y - 1][x], abs(h[y][x] - h[y - 1][x])));
            if (x > 0) best = min(best, max(dp[y][x - 1], abs(h[y][x] - h[y][x - 1])));
            dp[y][x] = best;
        }
    return dp[n - 1][n - 1];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) cin >> h[y][x];
    cout << solve() << '\n';
}
