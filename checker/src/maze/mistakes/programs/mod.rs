//! The parts of a solution, with a setting for each way to get them wrong.

pub(super) mod counts;
pub(super) mod orders;
pub(super) mod queue;
pub(super) mod reading;
pub(super) mod search;
pub(super) mod unmarked;
pub(super) mod walks;

use std::sync::Arc;

use super::facts::MazeFacts;
use super::model::ModelCase;
use super::{MazeModel, MazeOutcome};
use crate::maze::graph::{NEVER, rules_of_spread};
use crate::maze::{Answer, AnswerKind, Extent, Graph, MazeRules, Offset, Place, Symbol, Visit};
use crate::mistakes::StepCounter;
use queue::QueueOrder;
use reading::Misreading;
use search::{MarkRule, MazeSearch, Reached};

/// The steps of taking one state from a plain queue and trying one move from it.
const MOVE_STEPS: u64 = 3;

/// A solution: it reads an instance, searches it, and reports.
#[derive(Clone)]
pub(super) struct MazeProgram {
    /// Where this fails, the solution cannot go wrong, so it is not run.
    pub matters: Arc<dyn Fn(&ModelCase) -> bool + Send + Sync>,
    /// Changes the rules and the instance into what it takes them for.
    pub read: Arc<dyn Fn(&mut Misreading) + Send + Sync>,
    /// The order in which it tries its moves. Empty where that does not matter.
    pub move_order: Vec<Offset>,
    /// Changes what it works out before the search, such as the times of a spread.
    pub prepare: fn(&mut Graph),
    pub search: MazeSearch,
    /// Whether a spread takes its steps by the rule of the `search`, as with one bounds test.
    pub shares_steps: bool,
    /// Changes the answer that the search found.
    pub report: fn(&Graph, Answer) -> Answer,
}

impl MazeProgram {
    /// A solution that reads rightly, and then searches like this.
    pub fn searching(search: MazeSearch) -> Self {
        Self {
            matters: Arc::new(|_| true),
            read: Arc::new(|_| ()),
            move_order: Vec::new(),
            prepare: |_| (),
            search,
            shares_steps: false,
            report: |_, answer| answer,
        }
    }

    /// A right solution, with the quickest search.
    pub fn right(facts: &MazeFacts) -> Self {
        let mut search = MazeSearch::right(facts);
        if search.marking == MarkRule::OnPush {
            search.marking = MarkRule::OnPushUnlessThriftier;
        }
        Self::searching(search)
    }

    /// A right search of what `read` makes of the rules and the instance.
    pub fn misreading(
        facts: &MazeFacts,
        read: impl Fn(&mut Misreading) + Send + Sync + 'static,
    ) -> Self {
        Self { read: Arc::new(read), ..Self::right(facts) }
    }

    /// A right search in which `step` says where the move at each place in the rules leads.
    pub fn stepping(
        facts: &MazeFacts,
        step: impl Fn(&Graph, Visit, usize) -> Option<Visit> + Send + Sync + 'static,
    ) -> Self {
        Self::searching(MazeSearch { step: Some(Arc::new(step)), ..MazeSearch::right(facts) })
    }

    /// A right search that takes only the steps from one cell to another that `allows` lets it.
    pub fn filtering(
        facts: &MazeFacts,
        allows: impl Fn(&Graph, usize, usize) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self::stepping(facts, move |graph, from, index| {
            let next = graph.step(from, index).ok()?;
            allows(graph, from.state.cell as usize, next.state.cell as usize).then_some(next)
        })
    }

    /// The same solution with the board in a larger `array`, where it steps only within `bounds`.
    pub fn in_array(mut self, array: Extent, bounds: Extent, unread: Symbol) -> Self {
        self.read = Arc::new(move |reading| reading.enlarge(array, unread));
        self.search.step = Some(Arc::new(move |graph, from, index| {
            let next = graph.step(from, index).ok()?;
            bounds.holds(array.position(next.state.cell as usize)).then_some(next)
        }));
        Self { shares_steps: true, ..self }
    }

    /// The same solution, known to be right wherever `matters` fails.
    pub fn only_where(self, matters: impl Fn(&ModelCase) -> bool + Send + Sync + 'static) -> Self {
        Self { matters: Arc::new(matters), ..self }
    }

    /// The same solution, for each order in which its author may have listed the moves.
    pub fn in_each_order(self, facts: &MazeFacts) -> Vec<Self> {
        let orders = orders::move_orders(facts).into_iter();
        orders.map(|move_order| Self { move_order, ..self.clone() }).collect()
    }

    pub fn model(self, facts: &MazeFacts) -> MazeModel {
        MazeModel::new(facts, move |case, counter| self.run(case, counter))
    }

    /// `None` means out of time.
    pub fn run(&self, case: &ModelCase, counter: &mut StepCounter) -> Option<MazeOutcome> {
        self.run_with(case, |graph| {
            let steps = pop_steps(graph.rules);
            Some(self.outcome(case, graph, self.search.run(graph, |_| counter.spend(steps))?))
        })
    }

    /// Reads the case, and leaves the rest to `solve`.
    pub fn run_with(
        &self,
        case: &ModelCase,
        solve: impl FnOnce(&Graph) -> Option<MazeOutcome>,
    ) -> Option<MazeOutcome> {
        if !(self.matters)(case) {
            return Some(case.right());
        }
        let mut reading = Misreading::of(case);
        (self.read)(&mut reading);
        if reading.has_crashed {
            return Some(MazeOutcome::Undefined);
        }
        let place = |offset| self.move_order.iter().position(|&other| other == offset);
        reading.rules.moves.sort_by_key(|step| place(step.offset));
        // With too many states to try it, the solution gets the benefit of the doubt.
        let Ok(mut graph) = Graph::new(&reading.rules, &reading.instance) else {
            return Some(case.right());
        };
        if self.shares_steps
            && let Some(times) = self.spread_times(&graph)
        {
            graph.arrivals = times;
        }
        (self.prepare)(&mut graph);
        solve(&graph)
    }

    fn spread_times(&self, walker: &Graph) -> Option<Vec<u32>> {
        let rules = spread_rules(walker.rules)?;
        let graph = Graph::new(&rules, walker.instance).ok()?;
        let step = self.search.step.clone();
        let search = MazeSearch { step, ..MazeSearch::new(QueueOrder::Oldest, MarkRule::OnPush) };
        let times = search.run(&graph, |_| Some(()))?.costs;
        Some(times.into_iter().map(|time| time.try_into().unwrap_or(NEVER)).collect())
    }

    /// What it prints, once it has `reached` so much.
    pub fn outcome(&self, case: &ModelCase, graph: &Graph, reached: Reached) -> MazeOutcome {
        let answer = (self.report)(graph, graph.answer(|cell| reached.cost_at(cell)));
        let is_same_board = graph.instance.extent == case.instance.extent;
        let path = if is_same_board { reached.path } else { Vec::new() };
        match (answer, case.truth) {
            (Answer::Cost(cost), Answer::Path { cost: least, .. })
                if cost == *least && path.is_empty() =>
            {
                case.right()
            }
            (Answer::Cost(cost), _) if graph.rules.question.kind.is_path() => {
                MazeOutcome::Answer { answer: Answer::Path { cost, cells: path.clone() }, path }
            }
            (answer, _) => MazeOutcome::Answer { answer, path },
        }
    }
}

/// The rules by which a spread is a walker that goes everywhere, if something spreads.
pub(super) fn spread_rules(rules: &MazeRules) -> Option<MazeRules> {
    let mut rules = rules_of_spread(rules, rules.spread.as_ref()?);
    rules.goals = Place::Anywhere;
    rules.question.kind = AnswerKind::Table;
    Some(rules)
}

/// The steps of expanding one state of a plain BFS.
pub(super) fn pop_steps(rules: &MazeRules) -> u64 {
    MOVE_STEPS * rules.moves.len() as u64
}

/// Whether a search may stop here.
pub(super) fn has_arrived(graph: &Graph, visit: Visit) -> bool {
    !graph.rules.question.kind.asks_of_each_goal()
        && graph.goals().contains(&(visit.state.cell as usize))
        && graph.may_end(visit.state)
}

/// The rows, columns and layers between two cells, added up.
pub(super) fn distance(graph: &Graph, from: usize, to: usize) -> u64 {
    let from = graph.instance.extent.position(from);
    let to = graph.instance.extent.position(to);
    (from.layer.abs_diff(to.layer) + from.row.abs_diff(to.row) + from.col.abs_diff(to.col)) as u64
}
