# Settled cells are keyed by row and column joined with no separator, so (1, 11) and (11, 1) are confused.
import sys
from heapq import heappop, heappush

INF = 10 ** 9


def solve(n, a):
    dist = [[INF] * n for _ in range(n)]
    dist[0][0] = a[0][0]
    heap = [(a[0][0], 0, 0)]
    done = set()
    while heap:
        d, r, c = heappop(heap)
        key = str(r) + str(c)
        if key in done:
            continue
        done.add(key)
        for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if 0 <= y < n and 0 <= x < n:
                nd = d + a[y][x]
                if nd < dist[y][x]:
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
