# Wrong: always steps to the cheapest unvisited neighbour, backing out of dead ends.
import sys

MOVES = ((0, 1), (1, 0), (0, -1), (-1, 0))


def solve(grid: list[list[int]]) -> int:
    n = len(grid)
    path = [(0, 0)]
    seen = {(0, 0)}
    while path[-1] != (n - 1, n - 1):
        r, c = path[-1]
        around = [(r + dr, c + dc) for dr, dc in MOVES]
        free = [(y, x) for y, x in around if 0 <= y < n and 0 <= x < n and (y, x) not in seen]
        if free:
            path.append(min(free, key=lambda p: grid[p[0]][p[1]]))
            seen.add(path[-1])
        else:
            path.pop()
    return sum(grid[r][c] for r, c in path)


def main() -> None:
    case = 0
    while n := int(sys.stdin.readline()):
        grid = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
        case += 1
        print(f"Problem {case}: {solve(grid)}")


main()
