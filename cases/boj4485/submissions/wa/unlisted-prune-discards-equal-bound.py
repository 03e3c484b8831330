# Prunes every path that does not beat the route along the top and right edges, so finds none when that route is best.
import sys
from heapq import heappop, heappush

INF = 10 ** 9


def solve(n, a):
    dist = [[INF] * n for _ in range(n)]
    dist[0][0] = a[0][0]
    heap = [(a[0][0], 0, 0)]
    bound = sum(a[0]) + sum(row[-1] for row in a[1:])
    while heap:
        d, r, c = heappop(heap)
        if d > dist[r][c]:
            continue
        for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if 0 <= y < n and 0 <= x < n:
                nd = d + a[y][x]
                if nd < bound and nd < dist[y][x]:
                    dist[y][x] = nd
                    heappush(heap, (nd, y, x))
    return dist[n - 1][n - 1]


t = 0
while True:
    n = int(sys.stdin.readline())
    if n == 0:
        break
    t += 1
    a = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    print(f"Problem {t}: {solve(n, a)}")
