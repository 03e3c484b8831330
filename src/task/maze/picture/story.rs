//! A best walk in words: its moves, and what happens on the way.

use gridjudge_checker::maze::{Extent, Graph, Offset, SpreadEffect, Tile, TileKind, Visit};

use crate::task::maze::is_named;
use crate::text;

const MOST_RUNS: usize = 12;
const MOST_EVENTS: usize = 8;

pub struct Story {
    pub title: String,
    pub lines: Vec<String>,
    /// The cells where a key is taken or something is opened or spent.
    pub event_cells: Vec<usize>,
}

impl Story {
    /// `route` leads to `goal`, or is empty.
    pub fn new(graph: &Graph, goal: Option<usize>, route: &[Visit]) -> Self {
        let question = &graph.rules().question;
        let extent = graph.instance().extent;
        let to = goal.filter(|_| question.kind.asks_of_each_goal());
        let to = to.map(|goal| format!(" to {}", extent.name_of(goal))).unwrap_or_default();
        let title = match route.last() {
            Some(last) => format!("best path{to}: {}", question.reported(last.cost)),
            None if goal.is_none() => "there is no goal".to_owned(),
            None if graph.starts().next().is_none() => format!("no path{to}: nothing can start"),
            None => format!("no path{to}"),
        };
        let mut story = Self { title, lines: Vec::new(), event_cells: Vec::new() };
        story.lines.extend(moves(extent, route));
        story.tell_events(graph, route);
        story.lines.extend(closest_call(graph, route));
        let cap = question.cap.map(|cap| cap.of(graph.instance()));
        story
            .lines
            .extend(cap.filter(|_| !route.is_empty()).map(|cap| format!("the cap is {cap}")));
        story
    }

    fn tell_events(&mut self, graph: &Graph, route: &[Visit]) {
        for (number, step) in (1..).zip(route.windows(2)) {
            let Some(event) = event(graph, step[0], step[1]) else { continue };
            let cell = step[1].state.cell as usize;
            self.event_cells.push(cell);
            if self.event_cells.len() <= MOST_EVENTS {
                let place = graph.instance().extent.name_of(cell);
                self.lines.push(format!("step {number}, {place}: {event}"));
            }
        }
        if let Some(more @ 1..) = self.event_cells.len().checked_sub(MOST_EVENTS) {
            self.lines.push(format!("and {}", text::counted(more, "more such step")));
        }
    }
}

/// Such as "from row 1, column 1: right x 2, down".
fn moves(extent: Extent, route: &[Visit]) -> Option<String> {
    let start = extent.name_of(route.first()?.state.cell as usize);
    let offset = |step: &[Visit]| {
        let [from, to] = [0, 1].map(|end| extent.position(step[end].state.cell as usize));
        let change = |from: usize, to: usize| to as i32 - from as i32;
        Offset::new(
            change(from.layer, to.layer),
            change(from.row, to.row),
            change(from.col, to.col),
        )
    };
    let offsets: Vec<Offset> = route.windows(2).map(offset).collect();
    let runs = offsets.chunk_by(PartialEq::eq).map(|run| match run.len() {
        1 => in_words(run[0]),
        times => format!("{} x {times}", in_words(run[0])),
    });
    let runs: Vec<String> = runs.take(MOST_RUNS + 1).collect();
    Some(match runs.len() {
        0 => format!("it starts there, on {start}"),
        1..=MOST_RUNS => format!("from {start}: {}", runs.join(", ")),
        _ => format!("from {start}: {} moves", offsets.len()),
    })
}

/// Such as "up", or "(down 1, right 2)".
fn in_words(offset: Offset) -> String {
    if is_named(offset) {
        return offset.to_string();
    }
    let part = |length: i32, back: &str, forward: &str| match length {
        0 => None,
        ..0 => Some(format!("{back} {}", -length)),
        1.. => Some(format!("{forward} {length}")),
    };
    let parts = [
        part(offset.layers, "layers back", "layers on"),
        part(offset.rows, "up", "down"),
        part(offset.cols, "left", "right"),
    ];
    format!("({})", parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

fn event(graph: &Graph, from: Visit, to: Visit) -> Option<String> {
    let rules = graph.rules();
    let symbol = graph.instance().cells[to.state.cell as usize];
    let tile: &Tile = rules.legend.tile(symbol)?;
    let mut parts = Vec::new();
    match tile.kind {
        TileKind::Wall => parts.push("goes through a wall".to_owned()),
        TileKind::Door => parts.push(format!("goes through the door {symbol}")),
        _ => {}
    }
    if to.state.spent > from.state.spent {
        let budget = rules.budget?.of(graph.instance());
        parts.push(format!("has now spent {} of {budget}", to.state.spent));
    }
    if to.state.keys != from.state.keys {
        parts.push(format!("picks up {symbol}"));
    }
    (!parts.is_empty()).then(|| parts.join(", and "))
}

/// Where the walk is nearest in time to a spread that blocks, or last needs one that opens.
fn closest_call(graph: &Graph, route: &[Visit]) -> Option<String> {
    let spread = graph.rules().spread.as_ref()?;
    let timed = route
        .iter()
        .filter_map(|visit| Some((visit, u64::from(graph.arrival(visit.state.cell as usize)?))));
    let at = |visit: &Visit| graph.instance().extent.name_of(visit.state.cell as usize);
    if spread.effect == SpreadEffect::Opens {
        let opened = timed.filter(|(visit, _)| graph.is_closed(visit.state.cell as usize));
        let (visit, arrival) = opened.max_by_key(|&(_, arrival)| arrival)?;
        return Some(format!("the spread gets to {} at time {arrival}", at(visit)));
    }
    let (visit, arrival) = timed.min_by_key(|(visit, arrival)| arrival - visit.cost)?;
    Some(format!("it is on {} at time {}, and the spread at {arrival}", at(visit), visit.cost))
}
