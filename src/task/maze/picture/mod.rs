//! A maze with its best walk, and perhaps the one that a program took.

mod image;
mod story;
mod terminal;
#[cfg(test)]
mod tests;

use anyhow::Result;
use gridjudge_checker::maze::{Instance, MazeProblem, MazeRules, Proof, Tile, TileKind, prove};
use maud::{Markup, html};

use super::is_unmarked_point;
use crate::task::Picture;
use story::Story;

/// The shade of a closed cell. Open ones have from 0 to 2, by their cost.
const WALL_WEIGHT: u32 = 5;

pub struct MazePicture {
    rules: MazeRules,
    instance: Instance,
    story: Story,
    /// The cells of the best walk. Empty if there is none.
    best: Vec<u32>,
    /// Where there is none, whether each cell can be reached.
    entered: Vec<bool>,
    /// When the spread gets to each cell. Empty if there is none.
    arrivals: Vec<Option<u32>>,
    /// The ends that no mark shows, and that are no whole side, each with its letter.
    ends: Vec<(usize, char)>,
    taken: Option<TakenPath>,
}

/// The path that a program printed, or that its diagnosed mistake takes.
struct TakenPath {
    cells: Vec<u32>,
    /// The step at which it breaks the rules, if it does.
    wrong_step: Option<usize>,
    /// Whether it is a model's, and so only likely to be the program's.
    is_inferred: bool,
}

impl MazePicture {
    /// With a best walk to the goal that decides the answer.
    pub fn new(problem: &MazeProblem, instance: &Instance) -> Result<Self> {
        let proof = prove(&problem.rules, instance)?;
        Ok(Self::of(&proof, proof.deciding_goal()))
    }

    /// With a best walk to `cell` in its place.
    pub fn with_focus(self, cell: usize) -> Result<Self> {
        let proof = prove(&self.rules, &self.instance)?;
        Ok(Self { taken: self.taken, ..Self::of(&proof, Some(cell)) })
    }

    /// `cells` are on the board. A `wrong_step` past their end is one that leaves it.
    pub fn with_taken(mut self, cells: Vec<usize>, wrong_step: Option<usize>) -> Self {
        let cells: Vec<u32> = cells.into_iter().map(|cell| cell as u32).collect();
        let is_new = !cells.is_empty() && (cells != self.best || wrong_step.is_some());
        self.taken = is_new.then_some(TakenPath { cells, wrong_step, is_inferred: false });
        self
    }

    /// With the path of a model that answers as the program does.
    pub fn with_inferred(self, cells: Vec<usize>) -> Self {
        let mut picture = self.with_taken(cells, None);
        if let Some(taken) = &mut picture.taken {
            taken.is_inferred = true;
        }
        picture
    }

    fn of(proof: &Proof, goal: Option<usize>) -> Self {
        let graph = proof.graph();
        let rules = graph.rules();
        let instance = graph.instance();
        let cells = || 0..instance.cells.len();
        let route = goal.and_then(|goal| proof.route_to(goal)).unwrap_or_default();
        let mut ends = Vec::new();
        if is_unmarked_point(&rules.starts) {
            ends.extend(instance.starts(rules).into_iter().map(|cell| (cell, 'S')));
        }
        if is_unmarked_point(&rules.goals) {
            ends.extend(graph.goals().iter().map(|&cell| (cell, 'G')));
        }
        let entered = cells().filter(|_| route.is_empty()).map(|cell| proof.is_entered(cell));
        let arrivals = cells().filter(|_| rules.spread.is_some()).map(|cell| graph.arrival(cell));
        Self {
            rules: rules.clone(),
            instance: instance.clone(),
            story: Story::new(graph, goal, &route),
            best: route.iter().map(|visit| visit.state.cell).collect(),
            entered: entered.collect(),
            arrivals: arrivals.collect(),
            ends,
            taken: None,
        }
    }

    fn tile(&self, cell: usize) -> &Tile {
        let legend = &self.rules.legend;
        legend.tile(self.instance.cells[cell]).unwrap_or(&legend.tiles()[0])
    }

    /// What a cell shows: `#` for a wall, `.` for ground like any other, and else its symbol.
    fn label(&self, cell: usize) -> String {
        let is_ground = |tile: &&Tile| tile.kind == TileKind::Open;
        let tile = self.tile(cell);
        let is_only_ground = self.rules.legend.tiles().iter().filter(is_ground).count() == 1
            && tile.symbols.start() == tile.symbols.end();
        let end = self.ends.iter().find(|&&(end, _)| end == cell);
        match (tile.kind, end) {
            (TileKind::Wall, _) if self.has_one_wall() => "#".to_owned(),
            (TileKind::Open, Some((_, letter))) if is_only_ground => letter.to_string(),
            (TileKind::Open, None) if is_only_ground => ".".to_owned(),
            _ => self.instance.cells[cell].to_string(),
        }
    }

    /// Whether `#` can stand for the walls, and for nothing else.
    fn has_one_wall(&self) -> bool {
        let is_like_a_wall =
            |tile: &&Tile| tile.kind == TileKind::Wall || tile.symbol().character() == Some('#');
        self.rules.legend.tiles().iter().filter(is_like_a_wall).count() == 1
    }

    /// How hard each cell is to enter, from 0 for the cheapest ground to [`WALL_WEIGHT`].
    fn weights(&self) -> impl Iterator<Item = u32> {
        let open = self.rules.legend.tiles().iter().filter(|tile| !tile.is_closed());
        let least = open.clone().map(|tile| tile.cost_of(tile.symbol())).min().unwrap_or(0);
        let span = open.map(Tile::greatest_cost).max().unwrap_or(0) - least;
        self.instance.cells.iter().enumerate().map(move |(cell, &symbol)| match self.tile(cell) {
            tile if tile.is_closed() => WALL_WEIGHT,
            tile => (2 * u64::from(tile.cost_of(symbol) - least) / u64::from(span.max(1))) as u32,
        })
    }
}

impl TakenPath {
    /// The last cell that it gets to by its wrong step.
    fn wrong_cell(&self) -> Option<usize> {
        Some(self.cells[self.wrong_step?.min(self.cells.len() - 1)] as usize)
    }

    fn title(&self) -> String {
        match self.wrong_step {
            Some(step) => format!("your path: wrong at step {step}"),
            None if self.is_inferred => "your path (inferred)".to_owned(),
            None => "your path".to_owned(),
        }
    }
}

impl Picture for MazePicture {
    fn text(&self) -> String {
        terminal::picture(self)
    }

    fn image(&self, side: usize) -> Markup {
        image::image(self, side)
    }

    fn legend(&self) -> Markup {
        html! {
            p.soft {
                (self.instance.extent) "; walls are dark"
                @if !self.entered.is_empty() { "; blue can be reached" }
                @if !self.arrivals.is_empty() { "; red is the spread, stronger where it arrives sooner" }
            }
            p { @if !self.best.is_empty() { span.key {} } (self.story.title) }
            @if !self.story.lines.is_empty() { ul { @for line in &self.story.lines { li { (line) } } } }
            @if let Some(taken) = &self.taken { p { span.key.dashed {} (taken.title()) } }
        }
    }
}
