//! From the least cost of each cell to what the problem asks.

use super::{AnswerKind, Graph, TileKind};

/// The answer to one instance. Each cost is as it is reported, with the offset in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// The least cost, or that of the farthest goal.
    Cost(i64),
    /// A goal can be reached.
    Yes,
    /// A walk to a goal.
    Path {
        /// What it costs.
        cost: i64,
        /// Its cells, from the start.
        cells: Vec<usize>,
    },
    /// An entry for each cell of a table, or each goal of a list.
    Entries(Vec<TableEntry>),
    /// There is no path.
    NoPath,
    /// The cost is above the cap.
    OverCap,
    /// The farthest goal is asked for, and there is no goal.
    NoGoal,
}

/// One entry of a table or a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableEntry {
    /// The cell's least cost.
    Cost(i64),
    /// The cell is cut off.
    NoPath,
    /// Its cost is above the cap.
    OverCap,
    /// A wall of a table that no walk enters.
    Wall,
}

impl Graph<'_> {
    /// The answer, if `cost_at` gives each cell's least cost over the states that
    /// [may end](Self::may_end) there. Where a path is asked for, this is only its cost.
    pub fn answer(&self, cost_at: impl Fn(usize) -> Option<u64>) -> Answer {
        let question = &self.rules.question;
        let cap = question.cap_in(self.instance);
        let entry = |cell: usize| match cost_at(cell).map(|cost| question.reported(cost)) {
            Some(cost) if cost > cap => TableEntry::OverCap,
            Some(cost) => TableEntry::Cost(cost),
            None if question.kind == AnswerKind::Table && self.is_wall(cell) => TableEntry::Wall,
            None => TableEntry::NoPath,
        };
        if question.kind.has_entries() {
            return Answer::Entries(self.goals().iter().map(|&goal| entry(goal)).collect());
        }
        match self.deciding_goal(&cost_at).map(entry) {
            Some(TableEntry::Cost(_)) if question.kind == AnswerKind::YesOrNo => Answer::Yes,
            Some(TableEntry::Cost(cost)) => Answer::Cost(cost),
            Some(TableEntry::OverCap) => Answer::OverCap,
            None if question.kind.asks_of_each_goal() => Answer::NoGoal,
            _ => Answer::NoPath,
        }
    }

    /// The nearest goal; or where each goal counts, the farthest that is not closed. A goal that
    /// is cut off is the farthest of all, unless only those that are reached count.
    pub fn deciding_goal(&self, cost_at: impl Fn(usize) -> Option<u64>) -> Option<usize> {
        let goals = self.goals().iter().copied();
        let or_endless = |goal: &usize| cost_at(*goal).unwrap_or(u64::MAX);
        let open = goals.clone().filter(|&goal| !self.is_closed(goal));
        match self.rules.question.kind {
            AnswerKind::Farthest => open.max_by_key(or_endless),
            kind if kind.asks_of_each_goal() => open.max_by_key(|&goal| cost_at(goal)),
            _ => goals.min_by_key(or_endless),
        }
    }

    fn is_wall(&self, cell: usize) -> bool {
        let tile = self.rules.legend.tile(self.instance.cells[cell]);
        tile.is_some_and(|tile| tile.kind == TileKind::Wall)
    }
}
