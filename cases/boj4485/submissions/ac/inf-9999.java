// Dijkstra with 9999 for infinity: enough, since no cheapest path costs more than 249 * 9.
import java.io.*;
import java.util.*;

public class Main {
    static final int INF = 9999;
    static final int[] DR = {0, 0, 1, -1};
    static final int[] DC = {1, -1, 0, 0};

    static int solve(int[][] map, int n) {
        int[][] dist = new int[n][n];
        for (int[] row : dist) Arrays.fill(row, INF);
        PriorityQueue<int[]> queue = new PriorityQueue<>((p, q) -> Integer.compare(p[2], q[2]));
        dist[0][0] = map[0][0];
        queue.add(new int[] {0, 0, map[0][0]});
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            if (cur[2] > dist[cur[0]][cur[1]]) continue;
            for (int k = 0; k < 4; k++) {
                int r = cur[0] + DR[k], c = cur[1] + DC[k];
                if (r < 0 || c < 0 || r >= n || c >= n) continue;
                int cost = cur[2] + map[r][c];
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
        StringBuilder sb = new StringBuilder();
        for (int t = 1; ; t++) {
            int n = Integer.parseInt(br.readLine());
            if (n == 0) break;
            int[][] map = new int[n][n];
            for (int r = 0; r < n; r++) {
                StringTokenizer st = new StringTokenizer(br.readLine());
                for (int c = 0; c < n; c++) map[r][c] = Integer.parseInt(st.nextToken());
            }
            sb.append("Problem ").append(t).append(": ").append(solve(map, n)).append('\n');
        }
        System.out.print(sb);
    }
}
