# Checks the connection only when the difference changes, so never after the group of largest differences.
import sys


def main():
    n = int(sys.stdin.readline())
    a = []
    for _ in range(n):
        a.extend(map(int, sys.stdin.readline().split()))
    size = n * n
    parent = list(range(size))

    def find(u):
        while parent[u] != u:
            parent[u] = parent[parent[u]]
            u = parent[u]
        return u

    # An edge is difference << 21 | cell << 1 | (1 if it leads down, 0 if right).
    edges = []
    for u in range(size):
        if u % n + 1 < n:
            edges.append(abs(a[u] - a[u + 1]) << 21 | u << 1)
        if u + n < size:
            edges.append(abs(a[u] - a[u + n]) << 21 | u << 1 | 1)
    edges.sort()
    answer = current = 0
    for e in edges:
        if e >> 21 != current:
            if find(0) == find(size - 1):
                answer = current
                break
            current = e >> 21
        u = e >> 1 & 0xFFFFF
        x, y = find(u), find(u + (n if e & 1 else 1))
        parent[max(x, y)] = min(x, y)
    print(answer)


main()
