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
    dp[0][0] = a[0][0];
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            int d = dp[r][c];
            if (r + 1 < rows) dp[r + 1][c] = min(dp[r + 1][c], max(d, a[r + 1][c]));
            if (c + 1 < cols) dp[r][c + 1] = min(dp[r][c + 1], max(d, a[r][c + 1]));
        }
    return dp[rows - 1][cols - 1];
}

int main() {
    ios::sync_with_stdio(false);
    string text;
    getline(cin, text);
    Grid a;
    // Every opening bracket after the first starts a row.
    for (size_t i = 1; i + 1 < text.size(); i++) {
        if (text[i] == '[') {
            a.push_back({0});
        } else if (text[i] == ']') {
            i++;
        } else if (text[i] == ',') {
            a.back().push_back(0);
        } else {
            a.back().back() = a.back().back() * 10 + (text[i] - '0');
        }
    }
    cout << solve(a) << '\n';
}
