# Heap Dijkstra for the smallest highest climb; going down is free.
import sys
from heapq import heappop, heappush


def solve(a: list[list[int]]) -> int:
    rows, cols = len(a), len(a[0])
    dist = [[2 * 10**9] * cols for _ in range(rows)]
    dist[0][0] = 0
    heap = [(dist[0][0], 0, 0)]
    while heap:
        d, r, c = heappop(heap)
        if r == rows - 1 and c == cols - 1:
            break
        if d > dist[r][c]:
            continue
        for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= nr < rows and 0 <= nc < cols:
                nd = max(d, a[nr][nc] - a[r][c])
                if nd < dist[nr][nc]:
                    dist[nr][nc] = nd
                    heappush(heap, (nd, nr, nc))
    return dist[-1][-1]


height, width = map(int, sys.stdin.readline().split())
print(solve([list(map(int, sys.stdin.readline().split())) for _ in range(height)]))
