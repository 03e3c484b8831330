// Binary search on the steepest step allowed, with a flood fill for each guess.
import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {0, 0, 1, -1};
    static final int[] DC = {1, -1, 0, 0};

    static boolean reachable(int[][] map, int n, int limit) {
        boolean[][] visited = new boolean[n][n];
        Queue<int[]> queue = new ArrayDeque<>();
        visited[0][0] = true;
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            for (int k = 0; k < 4; k++) {
                int r = cur[0] + DR[k], c = cur[1] + DC[k];
                if (r < 0 || c < 0 || r >= n || c >= n || visited[r][c]) continue;
                if (Math.abs(map[r][c] - map[cur[0]][cur[1]]) > limit) continue;
                visited[r][c] = true;
                queue.add(new int[] {r, c});
            }
        }
        return visited[n - 1][n - 1];
    }

    static int solve(int[][] map, int n) {
        int low = 0, high = 1_000_000_000;
        while (low < high) {
            int mid = (low + high) / 2;
            if (reachable(map, n, mid)) high = mid;
            else low = mid + 1;
        }
        return low;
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
