// Dijkstra with a binary heap, skipping stale entries.
package main

import (
	"bufio"
	"container/heap"
	"fmt"
	"math"
	"os"
	"strconv"
)

type entry struct{ cost, r, c int }
type queue []entry

func (q queue) Len() int            { return len(q) }
func (q queue) Less(i, j int) bool  { return q[i].cost < q[j].cost }
func (q queue) Swap(i, j int)       { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(x interface{}) { *q = append(*q, x.(entry)) }
func (q *queue) Pop() interface{} {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

var moves = [4][2]int{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}
var scanner = bufio.NewScanner(os.Stdin)

func nextInt() int {
	scanner.Scan()
	v, _ := strconv.Atoi(scanner.Text())
	return v
}

func solve(grid []int, n int) int {
	dist := make([]int, n*n)
	for i := range dist {
		dist[i] = math.MaxInt32
	}
	dist[0] = grid[0]
	q := &queue{{dist[0], 0, 0}}
	for q.Len() > 0 {
		cur := heap.Pop(q).(entry)
		if cur.cost > dist[cur.r*n+cur.c] {
			continue
		}
		for _, m := range moves {
			r, c := cur.r+m[0], cur.c+m[1]
			if r < 0 || c < 0 || r >= n || c >= n {
				continue
			}
			cost := cur.cost + grid[r*n+c]
			if cost < dist[r*n+c] {
				dist[r*n+c] = cost
				heap.Push(q, entry{cost, r, c})
			}
		}
	}
	return dist[n*n-1]
}

func main() {
	scanner.Split(bufio.ScanWords)
	for t := 1; ; t++ {
		n := nextInt()
		if n == 0 {
			break
		}
		grid := make([]int, n*n)
		for i := range grid {
			grid[i] = nextInt()
		}
		fmt.Printf("Problem %d: %d\n", t, solve(grid, n))
	}
}
