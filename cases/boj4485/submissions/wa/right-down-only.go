// Wrong: a table that only moves right and down, so it misses paths that turn back.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

var scanner = bufio.NewScanner(os.Stdin)

func nextInt() int {
	scanner.Scan()
	v, _ := strconv.Atoi(scanner.Text())
	return v
}

func solve(grid []int, n int) int {
	for i := 1; i < n*n; i++ {
		if i < n || (i%n > 0 && grid[i-1] < grid[i-n]) {
			grid[i] += grid[i-1]
		} else {
			grid[i] += grid[i-n]
		}
	}
	return grid[n*n-1]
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
