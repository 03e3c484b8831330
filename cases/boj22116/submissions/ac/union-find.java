// Union-find: joins neighbours from the gentlest step up until the two corners meet.
import java.io.*;
import java.util.*;

public class Main {
    static int[] parent;

    static int find(int u) {
        while (parent[u] != u) {
            parent[u] = parent[parent[u]];
            u = parent[u];
        }
        return u;
    }

    static int solve(int[][] map, int n) {
        // An edge is its step in the high half, then its cell, then 0 for right or 1 for down.
        long[] edges = new long[2 * n * (n - 1)];
        int count = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int id = 2 * (r * n + c);
                if (c + 1 < n) edges[count++] = (long) Math.abs(map[r][c] - map[r][c + 1]) << 32 | id;
                if (r + 1 < n) edges[count++] = (long) Math.abs(map[r][c] - map[r + 1][c]) << 32 | id + 1;
            }
        }
        Arrays.sort(edges);
        parent = new int[n * n];
        for (int u = 0; u < n * n; u++) parent[u] = u;
        for (long edge : edges) {
            int u = (int) edge / 2;
            int a = find(u), b = find(edge % 2 == 0 ? u + 1 : u + n);
            parent[Math.max(a, b)] = Math.min(a, b);
            if (find(n * n - 1) == 0) return (int) (edge >> 32);
        }
        return 0;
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
