// Wrong: a table that only moves right and down, so it misses paths that turn back.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;
const int INF = 2000000000;

int solve(const Grid& a) {
    int rows = a.size(), cols = a[0].size();
    Grid dp(rows, vector<int>(cols, INF));
    dp[0][0] = 0;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            int d = dp[r][c];
            if (r + 1 < rows) dp[r + 1][c] = min(dp[r + 1][c], d + a[r + 1][c]);
            if (c + 1 < cols) dp[r][c + 1] = min(dp[r][c + 1], d + a[r][c + 1]);
        }
    return dp[rows - 1][cols - 1];
}

int main() {
    ios::sync_with_stdio(false);
    int width, height;
    cin >> width >> height;
    Grid a(height);
    for (auto& row : a) {
        string digits;
        cin >> digits;
        for (char ch : digits) row.push_back(ch - '0');
    }
    cout << solve(a) << '\n';
}
