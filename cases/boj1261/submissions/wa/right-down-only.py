# Wrong: a table that only moves right and down, so it misses paths that turn back.
width, height = map(int, input().split())
best = [0] + [10**9] * (width - 1)
for _ in range(height):
    row = list(map(int, input()))
    best[0] += row[0]
    for c in range(1, width):
        best[c] = min(best[c], best[c - 1]) + row[c]
print(best[-1])
