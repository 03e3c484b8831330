// Dijkstra with a binary heap, where the label of a cell is the steepest step on the way to it.
import java.io.StreamTokenizer
import java.util.PriorityQueue
import kotlin.math.abs

class Node(val r: Int, val c: Int, val cost: Int) : Comparable<Node> {
    override fun compareTo(other: Node): Int = cost.compareTo(other.cost)
}

val dr = intArrayOf(-1, 0, 1, 0)
val dc = intArrayOf(0, -1, 0, 1)
val tokens = StreamTokenizer(System.`in`.bufferedReader())

fun nextInt(): Int {
    tokens.nextToken()
    return tokens.nval.toInt()
}

fun solve(grid: Array<IntArray>, n: Int): Int {
    val dist = Array(n) { IntArray(n) { Int.MAX_VALUE } }
    val queue = PriorityQueue<Node>()
    dist[0][0] = 0
    queue.add(Node(0, 0, dist[0][0]))
    while (queue.isNotEmpty()) {
        val cur = queue.poll()
        if (cur.cost > dist[cur.r][cur.c]) continue
        for (k in 0 until 4) {
            val r = cur.r + dr[k]
            val c = cur.c + dc[k]
            if (r !in 0 until n || c !in 0 until n) continue
            val cost = maxOf(cur.cost, abs(grid[r][c] - grid[cur.r][cur.c]))
            if (cost < dist[r][c]) {
                dist[r][c] = cost
                queue.add(Node(r, c, cost))
            }
        }
    }
    return dist[n - 1][n - 1]
}

fun main() {
    val n = nextInt()
    val grid = Array(n) { IntArray(n) { nextInt() } }
    println(solve(grid, n))
}
