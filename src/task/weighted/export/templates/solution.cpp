
// Dijkstra on a binary heap. It is right if it tries all four directions and adds no excess.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <limits>
#include <queue>
#include <string>
#include <vector>

using Grid = std::vector<std::vector<long long>>;

static int next = std::getchar();

static bool at_digit() { return '0' <= next && next <= '9'; }

// Skips to the next number, and says whether there is one.
static bool more() {
    while (next != EOF && !at_digit()) next = getchar_unlocked();
    return next != EOF;
}

static long long number(bool one_digit = false) {
    long long value = 0;
    for (more(); at_digit();) {
        value = 10 * value + (next - '0');
        next = getchar_unlocked();
        if (one_digit) break;
    }
    return value;
}

// Empty at the header that closes the input.
static Grid read_grid() {
    long long rows = -1;
    if (kHeader != Header::None) {
        long long first = number(), second = kHeader == Header::Side ? first : number();
        rows = kHeader == Header::ColumnsRows ? second : first;
    }
    Grid grid;
    while (static_cast<long long>(grid.size()) != rows && more()) {
        grid.emplace_back();
        do {
            grid.back().push_back(number(kCells == Cells::Digits));
        } while (next == ' ' || next == ',' || at_digit());
        if (kCells == Cells::Brackets && (next = getchar_unlocked()) == ']') break;
    }
    return grid;
}

static long long extend(long long cost, long long from, long long to) {
    if (kObjective == Objective::MaxStep) return std::max(cost, std::llabs(to - from));
    if (kObjective == Objective::MaxClimb) return std::max(cost, to - from);
    if (kObjective == Objective::MaxCell) return std::max(cost, to);
    return cost + to;
}

static long long solve(const Grid& grid) {
    const int rows = static_cast<int>(grid.size()), cols = static_cast<int>(grid[0].size());
    const int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
    Grid best(rows, std::vector<long long>(cols, std::numeric_limits<long long>::max()));
    using Entry = std::pair<long long, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> heap;
    best[0][0] = kObjective == Objective::Sum || kObjective == Objective::MaxCell ? grid[0][0] : 0;
    heap.push({best[0][0], 0});
    while (!heap.empty()) {
        const long long cost = heap.top().first;
        const int row = heap.top().second / cols, col = heap.top().second % cols;
        heap.pop();
        if (cost > best[row][col]) continue;
        for (int way = 0; way < kDirections; ++way) {
            const int r = row + down[way], c = col + right[way];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            const long long reached = extend(cost, grid[row][col], grid[r][c]);
            if (reached < best[r][c]) heap.push({best[r][c] = reached, r * cols + c});
        }
    }
    return best[rows - 1][cols - 1];
}

static void fill(std::string& line, const std::string& name, long long value) {
    for (size_t at; (at = line.find(name)) != std::string::npos;) {
        line.replace(at, name.size(), std::to_string(value));
    }
}

int main() {
    const long long count = kGrids == Grids::Counted ? number() : kMaxGrids;
    for (long long k = 1; k <= count; ++k) {
        const Grid grid = read_grid();
        if (grid.empty()) break;
        std::string line = kLine;
        fill(line, "{k}", k);
        fill(line, "{answer}", solve(grid) + kExcess);
        std::puts(line.c_str());
    }
}
