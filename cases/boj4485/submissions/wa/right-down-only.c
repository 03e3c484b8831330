// Wrong: a table that only moves right and down, so it misses paths that turn back.
#include <stdio.h>

static int n, a[125 * 125];

static int solve(void) {
    for (int i = 1; i < n * n; i++) {
        int up = i >= n ? a[i - n] : 1 << 30;
        int left = i % n > 0 ? a[i - 1] : 1 << 30;
        a[i] += up < left ? up : left;
    }
    return a[n * n - 1];
}

int main(void) {
    for (int t = 1; scanf("%d", &n) == 1 && n != 0; t++) {
        for (int i = 0; i < n * n; i++)
            if (scanf("%d", &a[i]) != 1) return 1;
        printf("Problem %d: %d\n", t, solve());
    }
    return 0;
}
