// Dijkstra with a binary heap, skipping stale entries.
#include <stdio.h>

#define MAX 125

typedef struct {
    int cost, cell;
} Entry;

static Entry heap[4 * MAX * MAX + 2];
static int size, n, a[MAX * MAX], dist[MAX * MAX];

static void push(Entry e) {
    int i = ++size;
    for (; i > 1 && heap[i / 2].cost > e.cost; i /= 2) heap[i] = heap[i / 2];
    heap[i] = e;
}

static Entry pop(void) {
    Entry top = heap[1], last = heap[size--];
    int i = 1;
    while (2 * i <= size) {
        int child = 2 * i;
        if (child < size && heap[child + 1].cost < heap[child].cost) child++;
        if (last.cost <= heap[child].cost) break;
        heap[i] = heap[child];
        i = child;
    }
    heap[i] = last;
    return top;
}

static void relax(int from, int to) {
    int cost = dist[from] + a[to];
    if (cost < dist[to]) {
        dist[to] = cost;
        push((Entry){cost, to});
    }
}

static int solve(void) {
    for (int i = 0; i < n * n; i++) dist[i] = 1 << 30;
    dist[0] = a[0];
    push((Entry){dist[0], 0});
    while (size > 0) {
        Entry e = pop();
        int u = e.cell;
        if (e.cost > dist[u]) continue;
        if (u % n > 0) relax(u, u - 1);
        if (u % n < n - 1) relax(u, u + 1);
        if (u >= n) relax(u, u - n);
        if (u + n < n * n) relax(u, u + n);
    }
    return dist[n * n - 1];
}

int main(void) {
    for (int t = 1; scanf("%d", &n) == 1 && n != 0; t++) {
        for (int i = 0; i < n * n; i++)
            if (scanf("%d", &a[i]) != 1) return 1;
        printf("Problem %d: %d\n", t, solve());
    }
    return 0;
}
