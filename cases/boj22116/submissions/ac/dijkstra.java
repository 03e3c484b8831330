// Dijkstra with a binary heap, where the label of a cell is the steepest step on the way to it.
import java.io.*;
import java.util.*;

public class Main {
    static final int INF = Integer.MAX_VALUE;
    static final int[] DR = {0, 0, 1, -1};
    static final int[] DC = {1, -1, 0, 0};

    static int solve(int[][] map, int n) {
        int[][] dist = new int[n][n];
        for (int[] row : dist) Arrays.fill(row, INF);
        PriorityQueue<int[]> queue = new PriorityQueue<>((p, q) -> Integer.compare(p[2], q[2]));
        dist[0][0] = 0;
        queue.add(new int[] {0, 0, 0});
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            if (cur[2] > dist[cur[0]][cur[1]]) continue;
            for (int k = 0; k < 4; k++) {
                int r = cur[0] + DR[k], c = cur[1] + DC[k];
                if (r < 0 || c < 0 || r >= n || c >= n) continue;
                int cost = Math.max(cur[2], Math.abs(map[r][c] - map[cur[0]][cur[1]]));
                if (cost < dist[r][c]) {
                    dist[r][c] = cost;
                    queue.add(new int[] {r, c, cost});
                }
            }
        }
        return dist[n - 1][n - 1];
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        int[][] map = new int[n][n];
        for (int r = 0; r < n; r++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int c = 0; c < n; c++) map[r][c] = Integer.parseInt(st.nextToken());
        }
        System.out.println(solve(map, n));
    }
}
