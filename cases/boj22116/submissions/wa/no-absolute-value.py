# Wrong: the absolute value is forgotten, so going downhill is free.
import sys
from heapq import heappop, heappush

INF = 2 * 10**9


def solve(h: list[list[int]], n: int) -> int:
    best = [[INF] * n for _ in range(n)]
    best[0][0] = 0
    heap = [(best[0][0], 0, 0)]
    while heap:
        d, r, c = heappop(heap)
        if r == c == n - 1:
            break
        if d > best[r][c]:
            continue
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n:
                nd = max(d, h[nr][nc] - h[r][c])
                if nd < best[nr][nc]:
                    best[nr][nc] = nd
                    heappush(heap, (nd, nr, nc))
    return best[-1][-1]


size = int(sys.stdin.readline())
heights = [list(map(int, sys.stdin.readline().split())) for _ in range(size)]
print(solve(heights, size))
