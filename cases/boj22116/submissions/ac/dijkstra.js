// Dijkstra with a binary heap, where the label of a cell is the steepest step on the way to it.
const data = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
const moves = [[1, 0], [-1, 0], [0, 1], [0, -1]];

function push(heap, entry) {
  let i = heap.length;
  while (i > 0 && heap[(i - 1) >> 1][0] > entry[0]) {
    heap[i] = heap[(i - 1) >> 1];
    i = (i - 1) >> 1;
  }
  heap[i] = entry;
}

function pop(heap) {
  const top = heap[0];
  const last = heap.pop();
  if (heap.length === 0) return top;
  let i = 0;
  while (2 * i + 1 < heap.length) {
    let child = 2 * i + 1;
    if (child + 1 < heap.length && heap[child + 1][0] < heap[child][0]) child++;
    if (last[0] <= heap[child][0]) break;
    heap[i] = heap[child];
    i = child;
  }
  heap[i] = last;
  return top;
}

function solve(grid, n) {
  const dist = new Int32Array(n * n).fill(2e9);
  dist[0] = 0;
  const heap = [[dist[0], 0, 0]];
  while (heap.length > 0) {
    const [d, r, c] = pop(heap);
    if (d > dist[r * n + c]) continue;
    for (const [dr, dc] of moves) {
      const nr = r + dr;
      const nc = c + dc;
      if (nr < 0 || nc < 0 || nr >= n || nc >= n) continue;
      const next = nr * n + nc;
      const nd = Math.max(d, Math.abs(grid[next] - grid[r * n + c]));
      if (nd < dist[next]) {
        dist[next] = nd;
        push(heap, [nd, nr, nc]);
      }
    }
  }
  return dist[n * n - 1];
}

console.log(String(solve(data.slice(1), data[0])));
