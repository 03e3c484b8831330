
// Exits 42 if standard input is exactly a canonical, legal input, and 43 if it is not.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

static long long line = 1;
static int next = std::getchar();

static void require(bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "line %lld: expected %s\n", line, what);
    std::exit(43);
}

static bool eat(int wanted) {
    if (next != wanted) return false;
    line += next == '\n';
    next = getchar_unlocked();
    return true;
}

static bool at_digit() { return '0' <= next && next <= '9'; }

static long long number(bool one_digit = false) {
    require(at_digit(), "a digit");
    long long value = 0;
    do {
        value = 10 * value + (next - '0');
        require(value <= 10000000000LL, "a smaller number");
        eat(next);
    } while (!one_digit && value > 0 && at_digit());
    return value;
}

static void end_line() { require(eat('\n'), "the end of the line"); }

static long long read_row(std::vector<long long>& cells) {
    if (kCells == Cells::Brackets) require(eat('['), "[");
    long long count = 0;
    do {
        cells.push_back(number(kCells == Cells::Digits));
        require(kMinValue <= cells.back() && cells.back() <= kMaxValue, "a value within bounds");
        require(++count <= kMaxCols, "a shorter row");
    } while (kCells == Cells::Digits ? at_digit() : eat(kCells == Cells::Spaced ? ' ' : ','));
    if (kCells == Cells::Brackets) {
        require(eat(']'), "]");
    } else {
        end_line();
    }
    return count;
}

// Returns the grid's cells, or 0 for the header that closes the input.
static long long read_grid() {
    long long rows = -1, cols = -1;
    if (kHeader != Header::None) {
        rows = cols = number();
        if (kHeader != Header::Side) {
            require(eat(kHeader == Header::RowsThenColumns ? '\n' : ' '), "the second size");
            (kHeader == Header::ColumnsRows ? rows : cols) = number();
        }
        end_line();
        if (kGrids == Grids::UntilZero && rows == 0 && cols == 0) return 0;
    }
    if (kCells == Cells::Brackets) require(eat('['), "[");
    std::vector<long long> cells;
    long long found = 0;
    do {
        long long length = read_row(cells);
        if (cols < 0) cols = length;
        require(length == cols, "a row of the grid's width");
        require(++found <= kMaxRows, "fewer rows");
    } while (kCells == Cells::Brackets ? eat(',') : rows < 0 ? next != EOF : found < rows);
    if (kCells == Cells::Brackets) {
        require(eat(']'), "]");
        end_line();
    }
    require(rows < 0 || found == rows, "as many rows as the header gives");
    require(found >= kMinRows && cols >= kMinCols, "a larger grid");
    require(!kSquare || found == cols, "a square grid");
    require(kCorner < 0 || (cells.front() == kCorner && cells.back() == kCorner), "fixed corners");
    if (kPermutation) {
        std::sort(cells.begin(), cells.end());
        long long wanted = kMinValue;
        for (long long value : cells) require(value == wanted++, "each value exactly once");
    }
    return found * cols;
}

int main() {
    long long promised = kGrids == Grids::One ? 1 : -1;
    if (kGrids == Grids::Counted) {
        promised = number();
        end_line();
    }
    long long grids = 0, total = 0;
    while (grids != promised) {
        long long cells = read_grid();
        if (cells == 0) break;
        require(++grids <= kMaxGrids && (total += cells) <= kMaxCells, "less in one file");
    }
    require(grids > 0, "at least one grid");
    require(next == EOF, "the end of the input");
    return 42;
}
