// Dijkstra with a binary heap, where the label of a cell is the steepest step on the way to it.
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, Read};

fn solve(grid: &[u32], n: usize) -> u32 {
    let mut dist = vec![u32::MAX; n * n];
    let mut heap = BinaryHeap::new();
    dist[0] = 0;
    heap.push((Reverse(dist[0]), 0usize, 0usize));
    while let Some((Reverse(d), r, c)) = heap.pop() {
        if d > dist[r * n + c] {
            continue;
        }
        let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
        for (nr, nc) in [(r + 1, c), (r, left), (up, c), (r, c + 1)] {
            if nr >= n || nc >= n {
                continue;
            }
            let next = nr * n + nc;
            let nd = d.max(grid[next].abs_diff(grid[r * n + c]));
            if nd < dist[next] {
                dist[next] = nd;
                heap.push((Reverse(nd), nr, nc));
            }
        }
    }
    dist[n * n - 1]
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|s| s.parse::<u32>().unwrap());
    let n = numbers.next().unwrap() as usize;
    let grid: Vec<u32> = numbers.collect();
    println!("{}", solve(&grid, n));
}
