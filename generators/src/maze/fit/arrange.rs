//! Makes a drawing keep every guarantee but that of a path.

use gridjudge_checker::maze::{Breach, EndTiles, Instance, Place, Symbol, Tile, TileKind};

use crate::maze::palette::{EndRole, Palette, corner, marks};
use crate::rng::Rng;

/// The drawing's size must be legal. Tiles that have to be added keep off the cells in `spared`
/// where they can.
pub(in crate::maze) fn arrange(
    palette: &Palette,
    mut instance: Instance,
    spared: &[usize],
    rng: &mut Rng,
) -> Result<Instance, Breach> {
    let problem = palette.problem;
    if problem.check_without_search(&instance).is_ok() {
        return Ok(instance);
    }
    instance.parameters.resize(problem.parameters.len(), i64::MIN);
    for (value, parameter) in instance.parameters.iter_mut().zip(&problem.parameters) {
        let legal = parameter.span.on(instance.extent);
        *value = (*value).min(*legal.end()).max(*legal.start());
    }
    let needs = cell_needs(palette, &mut instance, rng);
    let mut map = CountedMap::new(palette, &mut instance.cells, needs);
    spared.iter().for_each(|&cell| map.needs[cell].is_spared = true);
    map.replace_misplaced();
    for index in 0..map.counts.len() {
        map.remove_surplus(index, rng);
    }
    for (index, tile) in palette.rules.legend.tiles().iter().enumerate() {
        map.add(index, tile.count.start().saturating_sub(map.counts[index]), rng);
    }
    map.open_some_cell(rng);
    problem.check_without_search(&instance).map(|()| instance)
}

/// The coordinates that the input gives for one end.
pub(in crate::maze) fn given_mut(instance: &mut Instance, role: EndRole) -> &mut Vec<usize> {
    match role {
        EndRole::Start => &mut instance.given_starts,
        EndRole::Goal => &mut instance.given_goals,
    }
}

/// What the guarantees ask of one cell.
#[derive(Clone, Copy, Default)]
struct CellNeeds {
    is_walled: bool,
    /// It is an end that is a corner or is given.
    has_end_tile: bool,
    /// It is a start, or a goal, whatever lies on it.
    is_start: bool,
    is_goal: bool,
    is_spared: bool,
}

/// Also makes the given coordinates legal.
fn cell_needs(palette: &Palette, instance: &mut Instance, rng: &mut Rng) -> Vec<CellNeeds> {
    let bounds = &palette.problem.guarantees;
    let extent = instance.extent;
    let mut needs = vec![CellNeeds::default(); extent.cells()];
    if bounds.has_walled_border {
        needs
            .iter_mut()
            .zip(0..)
            .for_each(|(need, cell)| need.is_walled = extent.is_on_border(cell));
    }
    let note = |need: &mut CellNeeds, role| match role {
        EndRole::Start => need.is_start = true,
        EndRole::Goal => need.is_goal = true,
    };
    for role in [EndRole::Start, EndRole::Goal] {
        let place = palette.place(role);
        if !palette.is_movable(role) && *place != Place::BorderButStart {
            let cells = match role {
                EndRole::Start => instance.starts(palette.rules),
                EndRole::Goal => instance.goals(palette.rules),
            };
            cells.into_iter().for_each(|cell| note(&mut needs[cell], role));
        }
        if let Some(cell) = corner(place, extent) {
            needs[cell].has_end_tile = true;
        }
    }
    for role in [EndRole::Start, EndRole::Goal] {
        let (fewest, most) = palette.given(role).on(extent).into_inner();
        let ends = given_mut(instance, role);
        ends.resize((ends.len() as i64).min(most).max(fewest).max(0) as usize, usize::MAX);
        for end in ends {
            let is_free = |cell: &usize| {
                needs.get(*cell).is_some_and(|need| {
                    let is_taken = bounds.has_distinct_ends && (need.is_start || need.is_goal);
                    !is_taken && (!need.is_walled || bounds.end_tiles == EndTiles::Any)
                })
            };
            if !is_free(end) {
                let first = rng.below(needs.len());
                *end = (first..needs.len()).chain(0..first).find(is_free).unwrap_or(first);
            }
            note(&mut needs[*end], role);
            needs[*end].has_end_tile = true;
        }
    }
    needs
}

/// A map that knows how many cells each tile has.
struct CountedMap<'a> {
    palette: &'a Palette<'a>,
    tiles: &'a [Tile],
    cells: &'a mut [Symbol],
    needs: Vec<CellNeeds>,
    counts: Vec<usize>,
}

impl<'a> CountedMap<'a> {
    fn new(palette: &'a Palette<'a>, cells: &'a mut [Symbol], needs: Vec<CellNeeds>) -> Self {
        let legend = &palette.rules.legend;
        let counts = vec![0; legend.tiles().len()];
        let mut map = Self { palette, tiles: legend.tiles(), cells, needs, counts };
        for cell in 0..map.cells.len() {
            if legend.index_of(map.cells[cell]).is_none() {
                map.cells[cell] = palette.ground;
            }
            let index = map.index_at(cell);
            map.counts[index] += 1;
        }
        map
    }

    fn index_of(&self, symbol: Symbol) -> usize {
        self.palette.rules.legend.index_of(symbol).unwrap_or(0)
    }

    fn index_at(&self, cell: usize) -> usize {
        self.index_of(self.cells[cell])
    }

    fn set(&mut self, cell: usize, symbol: Symbol) {
        let old = self.index_at(cell);
        let new = self.index_of(symbol);
        self.counts[old] -= 1;
        self.counts[new] += 1;
        self.cells[cell] = symbol;
    }

    fn allows(&self, cell: usize, symbol: Symbol) -> bool {
        let bounds = &self.palette.problem.guarantees;
        let rules = self.palette.rules;
        let need = self.needs[cell];
        let kind = || self.tiles[self.index_of(symbol)].kind;
        let is_end_tile = || match bounds.end_tiles {
            EndTiles::Open => kind() == TileKind::Open,
            EndTiles::Exactly(only) => symbol == only,
            _ => true,
        };
        let joins_ends = (need.is_start && marks(&rules.goals).contains(&symbol))
            || (need.is_goal && marks(&rules.starts).contains(&symbol));
        (!need.is_walled || kind() == TileKind::Wall)
            && (!need.has_end_tile || is_end_tile())
            && !(bounds.has_distinct_ends && joins_ends)
    }

    /// Another symbol that may stand on `cell`: a wall for a wall if it can be, and else ground.
    fn substitute(&self, cell: usize) -> Option<Symbol> {
        let old = &self.tiles[self.index_at(cell)];
        let exact = match self.palette.problem.guarantees.end_tiles {
            EndTiles::Exactly(only) if self.needs[cell].has_end_tile => Some(only),
            _ => None,
        };
        let walls = self.palette.obstacles.iter().filter(|_| old.kind == TileKind::Wall).copied();
        let grounds = self.palette.grounds.iter().map(|tile| tile.symbol());
        let others =
            self.palette.obstacles.iter().copied().chain(self.tiles.iter().map(Tile::symbol));
        let has_room =
            |symbol: &Symbol| self.counts[self.index_of(*symbol)] < self.palette.most(*symbol);
        let choices =
            walls.chain(grounds).chain(others).filter(|symbol| self.allows(cell, *symbol));
        exact.or_else(|| choices.clone().find(has_room)).or_else(|| choices.clone().next())
    }

    fn replace_misplaced(&mut self) {
        for cell in 0..self.cells.len() {
            if !self.allows(cell, self.cells[cell])
                && let Some(symbol) = self.substitute(cell)
            {
                self.set(cell, symbol);
            }
        }
    }

    fn remove_surplus(&mut self, index: usize, rng: &mut Rng) {
        let most = *self.tiles[index].count.end();
        if self.counts[index] <= most {
            return;
        }
        let cells = (0..self.cells.len()).filter(|&cell| self.index_at(cell) == index).collect();
        let mut cells = rng.sample(cells, usize::MAX);
        cells.sort_by_key(|&cell| self.needs[cell].is_spared);
        for cell in cells {
            if self.counts[index] > most
                && let Some(symbol) = self.substitute(cell)
            {
                self.set(cell, symbol);
            }
        }
    }

    /// Paints a tile over cells whose own tiles can do without them: ground before all else.
    fn add(&mut self, index: usize, count: usize, rng: &mut Rng) {
        if count == 0 {
            return;
        }
        let symbol = self.tiles[index].symbol();
        let wanted = self.counts[index] + count;
        let others = (0..self.cells.len()).filter(|&cell| self.index_at(cell) != index);
        let others = others.filter(|&cell| self.allows(cell, symbol)).collect();
        let mut cells = rng.sample(others, usize::MAX);
        cells.sort_by_cached_key(|&cell| {
            let need = self.needs[cell];
            let is_used = need.is_spared || need.has_end_tile;
            (is_used, !self.palette.is_ground(self.cells[cell]))
        });
        for cell in cells {
            let old = self.index_at(cell);
            if self.counts[index] < wanted && self.counts[old] > *self.tiles[old].count.start() {
                self.set(cell, symbol);
            }
        }
    }

    fn open_some_cell(&mut self, rng: &mut Rng) {
        for (index, tile) in self.tiles.iter().enumerate() {
            let mut tiles = self.tiles.iter().zip(&self.counts);
            let is_all_closed = tiles.all(|(tile, &count)| tile.is_closed() || count == 0);
            let may_be_added = !tile.is_closed() && *tile.count.end() > 0;
            if self.palette.problem.guarantees.has_ground && is_all_closed && may_be_added {
                self.add(index, 1, rng);
            }
        }
    }
}
