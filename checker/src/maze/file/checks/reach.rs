//! Where a path is guaranteed, the moves can make one on some board with nothing in the way.

use super::Draft;
use super::room::{corners, holds_corner};
use crate::maze::file::values::OrRefused;
use crate::maze::{
    Amount, Extent, FirstHeading, Instance, Legend, MazeRules, Move, Offset, Place, Position,
    Symbol, Tile, TileKind, TurnCosts, prove,
};

/// The most states that are searched in all. Past that, the guarantee is taken on trust here.
const MOST_SEARCHED: usize = 5_000_000;
const GROUND: Symbol = Symbol::of_char('.');

impl Draft<'_> {
    pub(super) fn check_reach(&self) -> OrRefused<()> {
        if !self.problem.guarantees.has_path || self.may_have_path() {
            return Ok(());
        }
        let cause = "a path is guaranteed, but no board was found on which the moves and turns \
                     lead from a start to a goal";
        let remedy = "change the moves, the turns or the ends";
        Err(self.refusal_at(&self.file.guarantees.path, cause, remedy))
    }

    fn may_have_path(&self) -> bool {
        let rules = self.without_obstacles();
        let are_fixed = rules.starts.is_on_border() && rules.goals.is_on_border();
        if !are_fixed {
            let fits = |board| rules.moves.iter().any(|step| fits_on(step.offset, board));
            return !self.needs_a_move() || self.roomy_boards().any(fits);
        }
        let mut searched = 0;
        self.roomy_boards().rev().filter(|&board| heads_for_goal(&rules, board)).any(|board| {
            searched += rules.most_states(board.cells(), 0).unwrap_or(MOST_SEARCHED);
            searched >= MOST_SEARCHED || has_path(&rules, board)
        })
    }

    /// Whether a goal must be reached, and no start is ever one.
    fn needs_a_move(&self) -> bool {
        let rules = &self.problem.rules;
        let starts = self.tiles_of(&rules.starts);
        let goals = self.tiles_of(&rules.goals);
        let are_different_marks = !starts.is_empty()
            && !goals.is_empty()
            && !starts.iter().any(|start| goals.contains(start));
        !rules.question.kind.asks_of_each_goal()
            && (are_different_marks
                || matches!(rules.starts, Place::First(_))
                || self.problem.guarantees.has_distinct_ends)
    }

    /// Rules on an empty board that allow every walk that the problem's do.
    fn without_obstacles(&self) -> MazeRules {
        let rules = &self.problem.rules;
        let anywhere = |cost: fn(&TurnCosts) -> Option<u32>| {
            self.tiles.tiles.iter().find_map(|tile| cost(&tile.turns)).map(|_| 0)
        };
        let turns = TurnCosts {
            straight: anywhere(|turns| turns.straight),
            turn: anywhere(|turns| turns.turn),
            reverse: anywhere(|turns| turns.reverse),
        };
        let legend = Legend::new(vec![Tile { turns, ..Tile::new(GROUND, TileKind::Open) }]);
        let is_usable = |step: &&Move| !step.spends || rules.budget != Some(Amount::Fixed(0));
        let moves = rules.moves.iter().filter(is_usable).map(|step| Move::new(step.offset, 1));
        let mut turning = rules.turning.clone();
        if let Some(turning) = &mut turning
            && matches!(turning.first, FirstHeading::Given { .. })
        {
            turning.first = FirstHeading::Any;
        }
        MazeRules {
            starts: rules.starts.clone(),
            goals: rules.goals.clone(),
            turning,
            ..MazeRules::plain(legend, moves.collect())
        }
    }
}

fn fits_on(offset: Offset, board: Extent) -> bool {
    let reach = |part: i32| part.unsigned_abs() as usize;
    board.holds(Position::new(reach(offset.layers), reach(offset.rows), reach(offset.cols)))
}

/// A test that needs no search: along each axis, some move goes the way from a start to a goal.
/// Where a walker can never turn, one move does so along all of them.
fn heads_for_goal(rules: &MazeRules, board: Extent) -> bool {
    let corners_of = |place| corners(board).filter(move |&at| holds_corner(place, at, board));
    let signs = |offset: Offset| [offset.layers, offset.rows, offset.cols].map(i32::signum);
    let moves = || rules.moves.iter().map(|step| step.offset).filter(|&by| fits_on(by, board));
    let can_turn = rules.legend.tiles()[0].turns.turn.is_some();
    let leads = |from: Position, to: Position| {
        let way = [to.layer.cmp(&from.layer), to.row.cmp(&from.row), to.col.cmp(&from.col)];
        let axes = || (0..3).filter(|&axis| way[axis].is_ne());
        let goes = |by: Offset, axis: usize| signs(by)[axis] == way[axis] as i32;
        let goes_straight_there =
            |by| axes().all(|axis| goes(by, axis)) || axes().all(|axis| goes(by.reversed(), axis));
        axes().all(|axis| moves().any(|by| goes(by, axis)))
            && (can_turn || from == to || moves().any(goes_straight_there))
    };
    rules.goals == Place::BorderButStart
        || corners_of(&rules.starts).any(|from| corners_of(&rules.goals).any(|to| leads(from, to)))
}

fn has_path(rules: &MazeRules, board: Extent) -> bool {
    let instance = Instance::new(board, vec![GROUND; board.cells()]);
    prove(rules, &instance).is_ok_and(|proof| proof.has_path())
}
