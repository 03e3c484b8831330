# Dijkstra with a binary heap, skipping stale entries.
import heapq
import sys

MOVES = ((0, 1), (1, 0), (0, -1), (-1, 0))


def solve(grid: list[list[int]]) -> int:
    n = len(grid)
    dist = [[10**9] * n for _ in range(n)]
    dist[0][0] = grid[0][0]
    heap = [(dist[0][0], 0, 0)]
    while heap:
        d, r, c = heapq.heappop(heap)
        if d > dist[r][c]:
            continue
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < n:
                nd = d + grid[nr][nc]
                if nd < dist[nr][nc]:
                    dist[nr][nc] = nd
                    heapq.heappush(heap, (nd, nr, nc))
    return dist[n - 1][n - 1]


def main() -> None:
    case = 0
    while n := int(sys.stdin.readline()):
        grid = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
        case += 1
        print(f"Problem {case}: {solve(grid)}")


main()
