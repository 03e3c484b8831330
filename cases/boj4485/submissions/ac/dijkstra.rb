# Dijkstra with one bucket for each total, since Ruby has no heap.
def least_toll(cave)
  n = cave.size
  best = Array.new(n) { Array.new(n, Float::INFINITY) }
  best[0][0] = cave[0][0]
  buckets = Hash.new { |all, total| all[total] = [] }
  buckets[cave[0][0]] << [0, 0]
  total = 0
  until total >= best[-1][-1]
    while (cell = buckets[total].pop)
      r, c = cell
      [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]].each do |y, x|
        next if y < 0 || x < 0 || y >= n || x >= n || total + cave[y][x] >= best[y][x]

        best[y][x] = total + cave[y][x]
        buckets[best[y][x]] << [y, x]
      end
    end
    total += 1
  end
  best[-1][-1]
end

count = 0
while (n = gets.to_i).positive?
  puts "Problem #{count += 1}: #{least_toll(Array.new(n) { gets.split.map(&:to_i) })}"
end
