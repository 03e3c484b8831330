# Wrong: searches from both ends and trusts the first cell that both searches have reached.
import heapq
import sys

MOVES = ((0, 1), (1, 0), (0, -1), (-1, 0))


def solve(grid: list[list[int]]) -> int:
    n = len(grid)
    last = n - 1
    dist = [{(0, 0): grid[0][0]}, {(last, last): grid[last][last]}]
    heaps = [[(grid[0][0], 0, 0)], [(grid[last][last], last, last)]]
    side = 0
    while True:
        mine, other = dist[side], dist[1 - side]
        d, r, c = heapq.heappop(heaps[side])
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in mine:
                if (nr, nc) in other:
                    return d + other[nr, nc]
                mine[nr, nc] = d + grid[nr][nc]
                heapq.heappush(heaps[side], (mine[nr, nc], nr, nc))
        side = 1 - side


def main() -> None:
    case = 0
    while n := int(sys.stdin.readline()):
        grid = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
        case += 1
        print(f"Problem {case}: {solve(grid)}")


main()
