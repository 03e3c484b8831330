// Wrong: a table that only moves right and down, so it misses paths that turn back.
import java.io.*;
import java.util.*;

public class Main {
    static int solve(int[][] map, int n) {
        for (int i = 1; i < n; i++) {
            map[0][i] += map[0][i - 1];
            map[i][0] += map[i - 1][0];
        }
        for (int r = 1; r < n; r++)
            for (int c = 1; c < n; c++) map[r][c] += Math.min(map[r - 1][c], map[r][c - 1]);
        return map[n - 1][n - 1];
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
