// Dijkstra that marks a cell when it is pushed: right here, because cost lies on cells.
import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {0, 0, 1, -1};
    static final int[] DC = {1, -1, 0, 0};

    static int solve(int[][] map, int n) {
        boolean[][] visited = new boolean[n][n];
        PriorityQueue<int[]> queue = new PriorityQueue<>(Comparator.comparingInt(e -> e[2]));
        visited[0][0] = true;
        queue.add(new int[] {0, 0, map[0][0]});
        while (true) {
            int[] cur = queue.poll();
            if (cur[0] == n - 1 && cur[1] == n - 1) return cur[2];
            for (int k = 0; k < 4; k++) {
                int r = cur[0] + DR[k], c = cur[1] + DC[k];
                if (r < 0 || c < 0 || r >= n || c >= n || visited[r][c]) continue;
                visited[r][c] = true;
                queue.add(new int[] {r, c, cur[2] + map[r][c]});
            }
        }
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
