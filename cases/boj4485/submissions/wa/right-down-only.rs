// Wrong: a table that only moves right and down, so it misses paths that turn back.
use std::io::{self, Read};

fn solve(grid: &[u32], n: usize) -> u32 {
    let mut best = vec![u32::MAX; n];
    best[0] = 0;
    for row in grid.chunks(n) {
        best[0] += row[0];
        for c in 1..n {
            best[c] = best[c].min(best[c - 1]) + row[c];
        }
    }
    best[n - 1]
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|s| s.parse::<u32>().unwrap());
    for case in 1.. {
        let n = numbers.next().unwrap() as usize;
        if n == 0 {
            break;
        }
        let grid: Vec<u32> = numbers.by_ref().take(n * n).collect();
        println!("Problem {}: {}", case, solve(&grid, n));
    }
}
