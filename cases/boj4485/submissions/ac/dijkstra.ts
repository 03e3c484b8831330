// Dijkstra with one bucket for each total.
declare function require(name: "fs"): { readFileSync(file: number, encoding: "utf8"): string };

function leastToll(n: number, cave: number[]): number {
  const best: number[] = cave.map(() => Infinity);
  const buckets: number[][] = [];
  const reach = (cell: number, total: number): void => {
    if (total + cave[cell] < best[cell]) {
      best[cell] = total + cave[cell];
      (buckets[best[cell]] ??= []).push(cell);
    }
  };
  reach(0, 0);
  for (let total = 0; total < buckets.length; total++) {
    for (const cell of buckets[total] ?? []) {
      if (cell % n > 0) reach(cell - 1, total);
      if (cell % n < n - 1) reach(cell + 1, total);
      if (cell >= n) reach(cell - n, total);
      if (cell + n < n * n) reach(cell + n, total);
    }
  }
  return best[n * n - 1];
}

const numbers: number[] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const lines: string[] = [];
for (let at = 0; numbers[at] > 0; at += numbers[at] ** 2 + 1) {
  const n = numbers[at];
  lines.push(`Problem ${lines.length + 1}: ${leastToll(n, numbers.slice(at + 1, at + 1 + n * n))}`);
}
console.log(lines.join("\n"));
