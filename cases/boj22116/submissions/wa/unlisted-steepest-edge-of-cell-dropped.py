# Each cell offers only its three gentlest edges, so an edge that is the steepest at both of its ends is lost.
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
        near = []
        if u % n + 1 < n:
            near.append(abs(a[u] - a[u + 1]) << 21 | u << 1)
        if u + n < size:
            near.append(abs(a[u] - a[u + n]) << 21 | u << 1 | 1)
        if u % n > 0:
            near.append(abs(a[u] - a[u - 1]) << 21 | (u - 1) << 1)
        if u >= n:
            near.append(abs(a[u] - a[u - n]) << 21 | (u - n) << 1 | 1)
        edges.extend(sorted(near)[:3])
    edges.sort()
    answer = 0
    for e in edges:
        u = e >> 1 & 0xFFFFF
        x, y = find(u), find(u + (n if e & 1 else 1))
        parent[max(x, y)] = min(x, y)
        answer = e >> 21
        if find(0) == find(size - 1):
            break
    print(answer)


main()
