//! One case of a maze, and where its ends are.

use super::{Extent, MazeRules, Place, Side, Symbol};

/// What one case of an input file says.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Instance {
    /// The board's size.
    pub extent: Extent,
    /// A symbol for each cell, also where the input has no map.
    pub cells: Vec<Symbol>,
    /// A value for each of [`MazeProblem::parameters`](super::MazeProblem::parameters).
    pub parameters: Vec<i64>,
    /// The cells that the input gives as starts. Empty unless they are [`Place::Given`].
    pub given_starts: Vec<usize>,
    /// Likewise for goals, in the input's order.
    pub given_goals: Vec<usize>,
}

impl Instance {
    /// A board with one symbol for each cell, and as yet no parameters and no coordinates.
    pub fn new(extent: Extent, cells: Vec<Symbol>) -> Self {
        Self {
            extent,
            cells,
            parameters: Vec::new(),
            given_starts: Vec::new(),
            given_goals: Vec::new(),
        }
    }

    /// The cells that the rules name as starts, the closed ones too.
    pub fn starts(&self, rules: &MazeRules) -> Vec<usize> {
        self.cells_of(&rules.starts, &self.given_starts)
    }

    /// The cells that the rules name as goals, the closed ones too: in reading order, unless the
    /// input gives them.
    pub fn goals(&self, rules: &MazeRules) -> Vec<usize> {
        let mut goals = self.cells_of(&rules.goals, &self.given_goals);
        if rules.goals == Place::BorderButStart {
            self.remove_starts(rules, &mut goals);
        }
        goals
    }

    /// The goals that are not also starts.
    pub(super) fn goals_but_starts(&self, rules: &MazeRules) -> Vec<usize> {
        let mut goals = self.goals(rules);
        self.remove_starts(rules, &mut goals);
        goals
    }

    fn remove_starts(&self, rules: &MazeRules, cells: &mut Vec<usize>) {
        let mut starts = self.starts(rules);
        starts.sort_unstable();
        cells.retain(|cell| starts.binary_search(cell).is_err());
    }

    pub(super) fn cells_of(&self, place: &Place, given: &[usize]) -> Vec<usize> {
        let Extent { rows, cols, .. } = self.extent;
        let all = 0..self.cells.len();
        let holds = |symbol: Symbol| move |cell: &Symbol| *cell == symbol;
        let side = |side: Side| {
            let layers = all.clone().step_by(rows * cols);
            layers.flat_map(move |first| {
                let (start, step, len) = match side {
                    Side::Top => (0, 1, cols),
                    Side::Bottom => ((rows - 1) * cols, 1, cols),
                    Side::Left => (0, cols, rows),
                    Side::Right => (cols - 1, cols, rows),
                };
                (first + start..).step_by(step).take(len)
            })
        };
        match place {
            Place::TopLeft | Place::TopRight | Place::BottomLeft | Place::BottomRight => {
                Vec::from_iter(place.corner_cell(self.extent))
            }
            Place::Symbols(symbols) => {
                all.filter(|&cell| symbols.contains(&self.cells[cell])).collect()
            }
            Place::First(mark) => self.cells.iter().position(holds(*mark)).into_iter().collect(),
            Place::Last(mark) => self.cells.iter().rposition(holds(*mark)).into_iter().collect(),
            Place::Given => given.to_vec(),
            Place::Side(one) => side(*one).collect(),
            Place::Border | Place::BorderButStart => {
                let sides = [Side::Top, Side::Bottom, Side::Left, Side::Right];
                let mut border: Vec<usize> = sides.into_iter().flat_map(side).collect();
                border.sort_unstable();
                border.dedup();
                border
            }
            Place::Anywhere => all.collect(),
        }
    }
}
