# Wrong: a table that only moves right and down, so it misses paths that turn back.
import sys


def solve(grid: list[list[int]]) -> int:
    n = len(grid)
    best = [0] + [10**9] * (n - 1)
    for row in grid:
        best[0] += row[0]
        for c in range(1, n):
            best[c] = min(best[c], best[c - 1]) + row[c]
    return best[-1]


def main() -> None:
    case = 0
    while n := int(sys.stdin.readline()):
        grid = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
        case += 1
        print(f"Problem {case}: {solve(grid)}")


main()
