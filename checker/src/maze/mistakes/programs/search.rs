//! One search over the states, which is BFS, DFS or Dijkstra by its settings, right or wrong.

use std::mem::replace;
use std::sync::Arc;

use super::queue::{HeapKey, HeapTies, QueueOrder, StateQueue};
use crate::maze::mistakes::facts::MazeFacts;
use crate::maze::{Graph, State, Visit};

/// The cost of what has not been reached.
pub(crate) const UNREACHED: u64 = u64::MAX;
/// A search gives up once its queue holds this many entries besides the starts.
const MOST_WAITING: usize = 8_000_000;
/// On a larger board, a path is kept only if it is to be printed.
const MOST_CELLS_WITH_PATH: usize = 40_000;
/// Past this many entries, the ways to further ones are not kept.
const MOST_LINKS: usize = 16_000_000;
const NO_LINK: u32 = u32::MAX;

/// Where the move at some place in the rules leads.
type StepRule = dyn Fn(&Graph, Visit, usize) -> Option<Visit> + Send + Sync;

#[derive(Clone)]
pub(crate) struct MazeSearch {
    pub order: QueueOrder,
    pub marking: MarkRule,
    /// The state under which another is marked or labelled. Entries of the queue stay whole.
    pub remembers: fn(&Graph, State) -> State,
    pub seeding: Seeding,
    pub stop: MazeStop,
    /// Takes the place of [`Graph::step`].
    pub step: Option<Arc<StepRule>>,
    /// Takes the place of [`Graph::may_end`].
    pub may_end: fn(&Graph, State) -> bool,
    /// Whether a key that one walk finds is then held by all.
    pub shares_keys: bool,
}

/// When a state is queued, and when it is expanded.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MarkRule {
    /// Queued once.
    OnPush,
    /// Likewise, but not after the same state with less of the budget spent.
    OnPushUnlessThriftier,
    /// As `OnPush`, but a step that spends marks the layer of the budget that it leaves, and
    /// perhaps also checks that one.
    OnPushInOldLayer { checks_old: bool },
    /// Expanded once. On a stack, this is a recursive search.
    OnPop,
    /// Queued whenever its cost improves, or perhaps is equalled. An entry that has been bettered
    /// since may be skipped.
    Improving { keeps_ties: bool, skips_stale: bool },
}

impl MarkRule {
    pub const DIJKSTRA: Self = Self::Improving { keeps_ties: false, skips_stale: true };
}

/// How the starts get into the queue.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Seeding {
    Together,
    /// All are marked, and each is queued when the search from the one before has ended.
    InTurn,
    /// Together, but a step back onto one replaces its cost.
    Unmarked,
}

/// When the search ends, unless each goal counts.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MazeStop {
    GoalPopped,
    GoalPushed,
    QueueEmpty,
}

/// A state that is taken from the queue, and how many entries are left in it.
pub(crate) struct Popped {
    pub visit: Visit,
    pub waiting: usize,
}

/// What a search found.
pub(crate) struct Reached {
    /// For each goal's cell, the cost that would be reported for it.
    pub costs: Vec<u64>,
    /// The way to the goal that decides the answer, if it was kept.
    pub path: Vec<usize>,
}

impl Reached {
    pub fn nothing(graph: &Graph) -> Self {
        Self { costs: vec![UNREACHED; graph.instance.cells.len()], path: Vec::new() }
    }

    pub fn cost_at(&self, cell: usize) -> Option<u64> {
        Some(self.costs[cell]).filter(|&cost| cost != UNREACHED)
    }
}

/// What a search finds in its arrays, and leaves there.
#[derive(Default)]
pub(crate) struct Leftovers {
    /// A mark for each state, or none at all.
    pub marks: Vec<bool>,
    pub queue: Vec<Visit>,
}

impl MazeSearch {
    /// The search that most right solutions use: BFS where it will do, and else Dijkstra.
    pub fn right(facts: &MazeFacts) -> Self {
        match facts.even_step() {
            Some(_) => Self::new(QueueOrder::Oldest, MarkRule::OnPush),
            None => {
                Self::new(QueueOrder::Heap(HeapKey::Cost, HeapTies::FirstRow), MarkRule::DIJKSTRA)
            }
        }
    }

    pub fn new(order: QueueOrder, marking: MarkRule) -> Self {
        Self {
            order,
            marking,
            remembers: |_, state| state,
            seeding: Seeding::Together,
            stop: MazeStop::GoalPopped,
            step: None,
            may_end: |graph, state| graph.may_end(state),
            shares_keys: false,
        }
    }

    /// Searches, and tells `watch` of each state that it expands. `None` if that says so, or if the
    /// queue outgrows any memory limit.
    pub fn run(
        &self,
        graph: &Graph,
        mut watch: impl FnMut(Popped) -> Option<()>,
    ) -> Option<Reached> {
        SearchRun::new(self, graph).explore(&mut watch)
    }

    /// As [`run`](Self::run), with arrays that have been used before.
    pub fn resume(&self, graph: &Graph, leftovers: &mut Leftovers) -> Option<Reached> {
        let mut run = SearchRun::new(self, graph);
        if !leftovers.marks.is_empty() {
            run.marks = std::mem::take(&mut leftovers.marks);
        }
        leftovers.queue.drain(..).for_each(|visit| run.queue.push(graph, visit, 0, NO_LINK));
        let reached = run.explore(&mut |_| Some(()));
        while let Some(waiting) = run.queue.pop() {
            let state = graph.space.state(waiting.state as usize);
            leftovers.queue.push(Visit { state, cost: waiting.cost });
        }
        leftovers.marks = run.marks;
        reached
    }
}

/// A cell of a path, and the place of the link before it.
struct PathLink {
    cell: u32,
    previous: u32,
}

struct SearchRun<'a> {
    search: &'a MazeSearch,
    graph: &'a Graph<'a>,
    stop: MazeStop,
    queue: StateQueue,
    marks: Vec<bool>,
    /// The best cost under each remembered state, if the marking needs it.
    labels: Vec<u64>,
    /// The best cost at which each whole state was queued, if the marking would let it be queued
    /// twice. Such copies change no answer, so they are left out.
    queued: Vec<u64>,
    is_goal: Vec<bool>,
    costs: Vec<u64>,
    /// For each cell, the last link of the way to it. Empty if no path is kept.
    last_links: Vec<u32>,
    links: Vec<PathLink>,
    shared_keys: u32,
    has_ended: bool,
}

impl<'a> SearchRun<'a> {
    fn new(search: &'a MazeSearch, graph: &'a Graph<'a>) -> Self {
        let cells = graph.instance.cells.len();
        let kind = graph.rules.question.kind;
        let states = graph.space.len();
        let labels_if = |needed: bool| vec![UNREACHED; if needed { states } else { 0 }];
        let keeps_path = kind.is_path() || cells <= MOST_CELLS_WITH_PATH;
        Self {
            search,
            graph,
            stop: if kind.asks_of_each_goal() { MazeStop::QueueEmpty } else { search.stop },
            queue: StateQueue::new(search.order),
            marks: vec![false; states],
            labels: labels_if(matches!(search.marking, MarkRule::Improving { .. })),
            queued: labels_if(matches!(
                search.marking,
                MarkRule::Improving { keeps_ties: true, .. } | MarkRule::OnPushInOldLayer { .. }
            )),
            is_goal: graph.goal_flags(),
            costs: vec![UNREACHED; cells],
            last_links: vec![NO_LINK; if keeps_path { cells } else { 0 }],
            links: Vec::new(),
            shared_keys: 0,
            has_ended: false,
        }
    }

    fn explore(&mut self, watch: &mut dyn FnMut(Popped) -> Option<()>) -> Option<Reached> {
        let graph = self.graph;
        let seeding = self.search.seeding;
        if seeding != Seeding::Unmarked {
            for start in graph.starts() {
                self.admits(start.state, start);
            }
        }
        for start in graph.starts() {
            let link = self.link(start, NO_LINK);
            self.queue.push(graph, start, 0, link);
            if seeding != Seeding::Unmarked {
                self.arrive_on_push(start, link);
            }
            if seeding == Seeding::InTurn {
                self.drain(watch)?;
            }
        }
        self.drain(watch)?;
        if seeding == Seeding::Unmarked && self.stop == MazeStop::QueueEmpty {
            for start in graph.starts() {
                if self.costs[start.state.cell as usize] == UNREACHED {
                    self.arrive(start, NO_LINK);
                }
            }
        }
        let mut reached = Reached { costs: std::mem::take(&mut self.costs), path: Vec::new() };
        if !self.last_links.is_empty()
            && let Some(goal) = graph.deciding_goal(|cell| reached.cost_at(cell))
        {
            reached.path = self.path(self.last_links[goal]);
        }
        Some(reached)
    }

    fn drain(&mut self, watch: &mut dyn FnMut(Popped) -> Option<()>) -> Option<()> {
        let graph = self.graph;
        while !self.has_ended
            && let Some(waiting) = self.queue.pop()
        {
            let visit =
                Visit { state: graph.space.state(waiting.state as usize), cost: waiting.cost };
            if !self.expands(visit) {
                continue;
            }
            watch(Popped { visit, waiting: self.queue.len() })?;
            if self.queue.len() > MOST_WAITING + graph.start_cells.len() {
                return None;
            }
            if self.stop == MazeStop::GoalPopped || self.checks_on_pop() {
                self.arrive(visit, waiting.link);
            }
            if !self.has_ended {
                self.expand(visit, waiting.link);
            }
        }
        Some(())
    }

    fn expand(&mut self, mut from: Visit, link: u32) {
        let graph = self.graph;
        if self.search.step.is_none() && !self.search.shares_keys {
            return graph.for_each_step(from, |next| self.offer(from, link, next));
        }
        for index in 0..graph.rules.moves.len() {
            from.state.keys |= self.shared_keys;
            let next = match &self.search.step {
                Some(step) => step(graph, from, index),
                None => graph.step(from, index).ok(),
            };
            if let Some(next) = next {
                self.offer(from, link, next);
            }
        }
    }

    #[inline]
    fn offer(&mut self, from: Visit, previous: u32, next: Visit) {
        if self.search.shares_keys {
            self.shared_keys |= next.state.keys;
        }
        if !self.has_ended && self.admits(from.state, next) {
            let link = self.link(next, previous);
            self.queue.push(self.graph, next, from.cost, link);
            self.arrive_on_push(next, link);
        }
    }

    #[inline]
    fn slot(&self, state: State) -> usize {
        self.graph.space.index((self.search.remembers)(self.graph, state))
    }

    fn checks_on_pop(&self) -> bool {
        self.search.marking == MarkRule::OnPop
    }

    /// Whether `next` is queued. Marks it as that requires.
    #[inline]
    fn admits(&mut self, from: State, next: Visit) -> bool {
        let slot = self.slot(next.state);
        let whole = || self.graph.space.index(next.state);
        match self.search.marking {
            MarkRule::OnPush => !replace(&mut self.marks[slot], true),
            MarkRule::OnPushUnlessThriftier => {
                let thriftier = &self.marks[slot - next.state.spent as usize..slot];
                !thriftier.iter().rev().any(|&mark| mark) && !replace(&mut self.marks[slot], true)
            }
            MarkRule::OnPushInOldLayer { checks_old } => {
                let old = self.slot(State { spent: from.spent, ..next.state });
                let is_new = !self.marks[if checks_old { old } else { slot }];
                self.marks[old] |= is_new;
                is_new && lower(&mut self.queued[slot], next.cost)
            }
            MarkRule::OnPop => !self.marks[slot],
            MarkRule::Improving { keeps_ties: false, .. } => {
                lower(&mut self.labels[slot], next.cost)
            }
            MarkRule::Improving { keeps_ties: true, .. } => {
                let whole = whole();
                lower(&mut self.labels[slot], next.cost);
                self.labels[slot] == next.cost && lower(&mut self.queued[whole], next.cost)
            }
        }
    }

    /// Whether a `visit` that comes out of the queue is expanded. Marks it as that requires.
    #[inline]
    fn expands(&mut self, visit: Visit) -> bool {
        let slot = self.slot(visit.state);
        match self.search.marking {
            MarkRule::OnPop => !replace(&mut self.marks[slot], true),
            MarkRule::Improving { skips_stale: true, .. } => visit.cost <= self.labels[slot],
            _ => true,
        }
    }

    #[inline]
    fn arrive_on_push(&mut self, visit: Visit, link: u32) {
        if self.stop != MazeStop::GoalPopped && !self.checks_on_pop() {
            self.arrive(visit, link);
        }
    }

    #[inline]
    fn arrive(&mut self, visit: Visit, link: u32) {
        let cell = visit.state.cell as usize;
        if self.is_goal[cell]
            && (self.search.may_end)(self.graph, visit.state)
            && lower(&mut self.costs[cell], visit.cost)
        {
            self.has_ended = self.stop != MazeStop::QueueEmpty;
            if let Some(last) = self.last_links.get_mut(cell) {
                *last = link;
            }
        }
    }

    #[inline]
    fn link(&mut self, visit: Visit, previous: u32) -> u32 {
        if self.last_links.is_empty() || self.links.len() == MOST_LINKS {
            return NO_LINK;
        }
        self.links.push(PathLink { cell: visit.state.cell, previous });
        self.links.len() as u32 - 1
    }

    fn path(&self, last: u32) -> Vec<usize> {
        let link = |place: u32| self.links.get(place as usize);
        let links = std::iter::successors(link(last), |later| link(later.previous));
        let mut path: Vec<usize> = links.map(|link| link.cell as usize).collect();
        path.reverse();
        path
    }
}

/// Lowers `label` to `cost`, and returns whether that changed it.
#[inline]
pub(crate) fn lower(label: &mut u64, cost: u64) -> bool {
    let is_lower = cost < *label;
    if is_lower {
        *label = cost;
    }
    is_lower
}
