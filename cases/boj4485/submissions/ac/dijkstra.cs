// Dijkstra with .NET 6's PriorityQueue, as top-level statements.
using System;
using System.Collections.Generic;

for (int count = 1; ; count++)
{
    int n = int.Parse(Console.ReadLine());
    if (n == 0) break;
    var cave = new int[n][];
    for (int row = 0; row < n; row++) cave[row] = Array.ConvertAll(Console.ReadLine().Split(), int.Parse);
    Console.WriteLine($"Problem {count}: {LeastToll(cave)}");
}

static int LeastToll(int[][] cave)
{
    int n = cave.Length;
    var reached = new bool[n, n];
    var heap = new PriorityQueue<(int Row, int Col), int>();
    heap.Enqueue((0, 0), cave[0][0]);
    reached[0, 0] = true;
    while (heap.TryDequeue(out var cell, out int total))
    {
        var (r, c) = cell;
        if (r == n - 1 && c == n - 1) return total;
        foreach (var (y, x) in new[] { (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1) })
        {
            if (y < 0 || x < 0 || y >= n || x >= n || reached[y, x]) continue;
            reached[y, x] = true;
            heap.Enqueue((y, x), total + cave[y][x]);
        }
    }
    return -1;
}
