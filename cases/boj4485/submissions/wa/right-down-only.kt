// Wrong: a table that only moves right and down, so it misses paths that turn back.
import java.io.StreamTokenizer

val tokens = StreamTokenizer(System.`in`.bufferedReader())

fun nextInt(): Int {
    tokens.nextToken()
    return tokens.nval.toInt()
}

fun solve(grid: Array<IntArray>, n: Int): Int {
    for (i in 1 until n) {
        grid[0][i] += grid[0][i - 1]
        grid[i][0] += grid[i - 1][0]
    }
    for (r in 1 until n) {
        for (c in 1 until n) grid[r][c] += minOf(grid[r - 1][c], grid[r][c - 1])
    }
    return grid[n - 1][n - 1]
}

fun main() {
    var t = 1
    while (true) {
        val n = nextInt()
        if (n == 0) break
        val grid = Array(n) { IntArray(n) { nextInt() } }
        println("Problem ${t++}: ${solve(grid, n)}")
    }
}
