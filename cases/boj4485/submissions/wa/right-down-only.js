// Wrong: a table that only moves right and down, so it misses paths that turn back.
const data = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);

function solve(grid, n) {
  for (let i = 1; i < n * n; i++) {
    grid[i] += Math.min(i >= n ? grid[i - n] : Infinity, i % n > 0 ? grid[i - 1] : Infinity);
  }
  return grid[n * n - 1];
}

const lines = [];
let at = 0;
while (data[at] > 0) {
  const n = data[at++];
  lines.push(`Problem ${lines.length + 1}: ${solve(data.slice(at, at + n * n), n)}`);
  at += n * n;
}
console.log(lines.join("\n"));
