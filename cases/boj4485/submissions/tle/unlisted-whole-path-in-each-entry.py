# Each heap entry carries a copy of its path, which is added up afresh, so long paths take quadratic time.
import sys
from heapq import heappop, heappush

INF = 10 ** 9


def solve(n, a):
    dist = [[INF] * n for _ in range(n)]
    dist[0][0] = a[0][0]
    heap = [(a[0][0], 0, 0, [])]
    while heap:
        d, r, c, before = heappop(heap)
        if d > dist[r][c]:
            continue
        path = before + [(r, c)]
        cost = sum(a[i][j] for i, j in path)
        for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if 0 <= y < n and 0 <= x < n:
                nd = cost + a[y][x]
                if nd < dist[y][x]:
                    dist[y][x] = nd
                    heappush(heap, (nd, y, x, path))
    return dist[n - 1][n - 1]


t = 0
while True:
    n = int(sys.stdin.readline())
    if n == 0:
        break
    t += 1
    a = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    print(f"Problem {t}: {solve(n, a)}")
