// Wrong: a table that only moves right and down, so it misses paths that turn back.
#include <algorithm>
#include <iostream>
using namespace std;

int n, cave[125][125];
int dp[125][125];

int solve() {
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) {
            dp[y][x] = cave[y][x];
            if (y > 0 && x > 0) dp[y][x] += min(dp[y - 1][x], dp[y][x - 1]);
            else if (y > 0) dp[y][x] += dp[y - 1][x];
            else if (x > 0) dp[y][x] += dp[y][x - 1];
        }
    return dp[n - 1][n - 1];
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
