//! The random parts of a drawing.

use gridjudge_checker::maze::{Place, Symbol};

use super::MazeCanvas;
use crate::maze::palette::EndRole;

impl MazeCanvas<'_> {
    /// Fills the view at random, with about this share of obstacles.
    pub(crate) fn scatter(&mut self, percent: usize) {
        let palette = self.palette;
        let varies = !palette.has_walls() || self.rng.chance(75);
        let is_two_valued = !palette.has_walls() && self.rng.chance(25);
        let is_cheap = self.rng.chance(35);
        let obstacles = if palette.has_walls() || is_two_valued { percent * 64 / 100 } else { 0 };
        // Each cell takes one of these by a random byte, which is quicker than a draw of its own.
        let symbols: [Symbol; 64] = std::array::from_fn(|index| match index < obstacles {
            true => self.rng.pick(&palette.obstacles),
            false if varies && !is_two_valued && is_cheap => palette.cheap_ground(self.rng),
            false if varies && !is_two_valued => palette.any_ground(self.rng),
            false => palette.ground,
        });
        for cells in self.instance.cells.chunks_mut(8) {
            for (cell, byte) in cells.iter_mut().zip(self.rng.bytes()) {
                *cell = symbols[usize::from(byte) % symbols.len()];
            }
        }
        if self.view.is_framed {
            // A border with few gaps keeps the answer from being the way to the nearest side.
            let extent = self.extent();
            let exits = self.rng.below(4);
            for cell in (0..extent.cells()).filter(|&cell| extent.is_on_border(cell)) {
                if self.rng.below(2 * (extent.rows + extent.cols)) >= exits {
                    self.set(cell, palette.wall);
                }
            }
        }
    }

    /// A share of obstacles near that at which paths under these moves grow long and rare.
    pub(crate) fn critical_percent(&mut self) -> usize {
        let rules = self.palette.rules;
        if rules.legend.tile(self.palette.ground).is_some_and(|ground| ground.starts_spread) {
            // Each open cell melts the walls around it, so only thick ones last beyond a day.
            return self.rng.pick(&[60, 80, 90, 94, 96, 98, 99]);
        }
        let moves = rules.moves.iter().filter(|step| !step.spends).count();
        let mut critical = match moves {
            0..=3 => 24,
            4..=5 => 36,
            6..=7 => 58,
            _ => 56,
        };
        if !self.palette.turns_freely(self.palette.ground) {
            critical /= 2;
        }
        if self.palette.barrier != self.palette.wall
            || rules
                .legend
                .tile(self.palette.wall)
                .is_some_and(|wall| wall.spends || wall.waits_for_spread)
        {
            critical += self.rng.below(25);
        }
        self.rng.between(critical / 2, critical + 5)
    }

    /// Puts one or several starts and goals anywhere, but mostly far apart.
    pub(crate) fn scatter_ends(&mut self) {
        let is_far = self.rng.chance(40);
        for (role, corner) in
            [(EndRole::Goal, self.view.last()), (EndRole::Start, self.view.first())]
        {
            let most = self.palette.most_ends(role, self.extent());
            let is_border =
                matches!(self.palette.place(role), Place::Border | Place::BorderButStart);
            let first = if is_far || most == 0 { corner } else { self.any_cell() };
            if !is_border || self.rng.chance(50) {
                self.put(role, first);
            }
            let is_list =
                role == EndRole::Goal && self.palette.rules.question.kind.asks_of_each_goal();
            let more = if is_list { self.rng.below(8) } else { self.rng.pick(&[0, 0, 1, 1, 2, 4]) };
            for _ in 1..most.min(more + 1) {
                let cell = self.any_cell();
                if self.holds_ground(cell) {
                    self.put(role, cell);
                }
            }
        }
    }

    /// Adds a few keys, doors, hazards and whatever other tiles the legend has.
    pub(crate) fn scatter_other_tiles(&mut self) {
        let palette = self.palette;
        let rules = palette.rules;
        let room = 1 + self.instance.cells.len().isqrt() / 4;
        let key_count = self.rng.between(1, 2 + room);
        let mut symbols = Vec::new();
        for key in self.rng.sample((0..rules.keys.len()).collect(), key_count) {
            let door = palette.door(key).filter(|door| !palette.obstacles.contains(door));
            symbols.extend(vec![rules.keys[key].mark; self.rng.pick(&[0, 1, 1, 1, 2, 3])]);
            symbols.extend(door.into_iter().cycle().take(self.rng.between(1, 1 + room)));
        }
        for tile in rules.legend.tiles() {
            let symbol = tile.symbol();
            if palette.is_end(symbol)
                || palette.is_key_or_its_door(tile)
                || palette.is_terrain(symbol)
            {
                continue;
            }
            let most =
                if tile.starts_spread { self.rng.pick(&[1, 2, 3, room]) } else { room * room };
            let count = self.rng.between(0, most);
            let least = usize::from(self.rng.chance(70));
            symbols.extend(vec![symbol; count.max(least)]);
        }
        let mut placed: Vec<Symbol> = Vec::new();
        for symbol in symbols {
            let count = placed.iter().rev().take_while(|&&last| last == symbol).take(64).count();
            let cells = [self.any_cell(), self.any_cell(), self.any_cell()];
            if let Some(cell) = cells.into_iter().find(|&cell| self.holds_ground(cell))
                && count < palette.most(symbol)
            {
                self.set(cell, symbol);
                placed.push(symbol);
            }
        }
    }
}
