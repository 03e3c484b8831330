//! What a family draws on. It paints parts, such as a wall or a start, and the rules say how.

mod corridors;
mod obstacles;
mod scatter;

use std::ops::Range;

use gridjudge_checker::maze::{
    Amount, AnswerKind, Extent, Instance, KeyNeed, Place, Symbol, TileKind, prove,
};

use super::fit::{self, arrange, given_mut};
use super::palette::{EndRole, Palette, corner, marks};
use super::probe;
use super::view::View;
use crate::rng::Rng;

/// On a board with more cells, nothing is searched unless the rules leave no other way.
pub(crate) const SEARCHED_CELLS: usize = 60_000;

pub(crate) struct MazeCanvas<'a> {
    pub(crate) palette: &'a Palette<'a>,
    pub(crate) view: View,
    /// Which of a family's variants to draw. It also turns the view.
    pub(crate) turn: usize,
    pub(crate) rng: &'a mut Rng,
    pub(crate) instance: Instance,
}

impl<'a> MazeCanvas<'a> {
    /// A board of walls, with a budget that is mostly small, and the greatest cap.
    pub(crate) fn new(
        palette: &'a Palette<'a>,
        extent: Extent,
        turn: usize,
        rng: &'a mut Rng,
    ) -> Self {
        let mut instance = Instance::new(extent, vec![palette.wall; extent.cells()]);
        for index in 0..palette.problem.parameters.len() {
            let amount = Amount::Parameter(index);
            let (least, most) = palette.range(amount, extent);
            let value = if palette.rules.budget == Some(amount) {
                let spread = rng.pick(&[1, 2, 3, 3, (extent.rows + extent.cols) as i64 / 3]);
                rng.integer(least, most.min(least.saturating_add(spread)))
            } else if palette.rules.question.cap == Some(amount) {
                most
            } else {
                let any = rng.integer(least, most);
                rng.pick(&[least, most, any, any, any, any])
            };
            instance.parameters.push(value);
        }
        let view = View::new(palette, extent, turn);
        Self { palette, view, turn, rng, instance }
    }

    pub(crate) fn extent(&self) -> Extent {
        self.instance.extent
    }

    pub(crate) fn set(&mut self, cell: usize, symbol: Symbol) {
        self.instance.cells[cell] = symbol;
    }

    pub(crate) fn holds_ground(&self, cell: usize) -> bool {
        self.palette.is_ground(self.instance.cells[cell])
    }

    /// Paints a rectangle of the view in every layer, as far as it is inside.
    pub(crate) fn paint(&mut self, rows: Range<usize>, cols: Range<usize>, symbol: Symbol) {
        let view = self.view;
        for layer in 0..view.layers {
            for row in rows.start..rows.end.min(view.rows) {
                for col in cols.start..cols.end.min(view.cols) {
                    self.instance.cells[view.cell(layer, row, col)] = symbol;
                }
            }
        }
    }

    /// Paints these whole rows.
    pub(crate) fn paint_rows(&mut self, rows: Range<usize>, symbol: Symbol) {
        self.paint(rows, 0..self.view.cols, symbol);
    }

    /// Paints the whole view.
    pub(crate) fn fill(&mut self, symbol: Symbol) {
        match self.view.is_framed {
            true => self.paint_rows(0..self.view.rows, symbol),
            false => self.instance.cells.fill(symbol),
        }
    }

    /// Any cell of the view.
    pub(crate) fn any_cell(&mut self) -> usize {
        let View { layers, rows, cols, .. } = self.view;
        self.view.cell(self.rng.below(layers), self.rng.below(rows), self.rng.below(cols))
    }

    /// The view's middle if the start is movable, and else its first cell.
    pub(crate) fn central_start(&self) -> usize {
        if self.palette.is_movable(EndRole::Start) { self.view.middle() } else { self.view.first() }
    }

    /// Any cell if the start is movable, and else the view's first.
    pub(crate) fn any_start(&mut self) -> usize {
        if self.palette.is_movable(EndRole::Start) { self.any_cell() } else { self.view.first() }
    }

    /// Puts an end on `cell` if it is movable. Otherwise it opens that cell and the end's own.
    pub(crate) fn put(&mut self, role: EndRole, cell: usize) {
        let place = self.palette.place(role);
        let extent = self.extent();
        match marks(place) {
            [] => self.open(cell),
            marks if marks.contains(&self.instance.cells[cell]) => {}
            marks => self.instance.cells[cell] = self.rng.pick(marks),
        }
        if *place == Place::Given {
            given_mut(&mut self.instance, role).push(cell);
        } else if let Some(corner) = corner(place, extent) {
            self.open(corner);
        } else if self.view.is_framed && matches!(place, Place::Border | Place::BorderButStart) {
            let onwards = self.view.onwards();
            let outwards = if role == EndRole::Goal { onwards } else { onwards.reversed() };
            let way = std::iter::successors(extent.shift(cell, outwards), |&cell| {
                extent.shift(cell, outwards)
            });
            way.for_each(|cell| self.open(cell));
        }
    }

    /// Puts an end on each of `cells`, as far as the problem allows so many.
    pub(crate) fn put_many(&mut self, role: EndRole, cells: impl Iterator<Item = usize>) {
        let cells = cells.take(self.palette.most_ends(role, self.extent()).max(1));
        match marks(self.palette.place(role)) {
            &[mark] => cells.for_each(|cell| self.set(cell, mark)),
            _ => cells.for_each(|cell| self.put(role, cell)),
        }
    }

    /// The start on one cell, and the goal on another.
    pub(crate) fn put_ends(&mut self, start: usize, goal: usize) {
        self.put(EndRole::Goal, goal);
        self.put(EndRole::Start, start);
    }

    /// The start on the view's first cell, and the goal on its last.
    pub(crate) fn put_ends_in_corners(&mut self) {
        self.put_ends(self.view.first(), self.view.last());
    }

    /// Makes ground of a wall.
    pub(crate) fn open(&mut self, cell: usize) {
        let symbol = self.instance.cells[cell];
        if self.palette.has_walls() && self.palette.obstacles.contains(&symbol) {
            self.set(cell, self.palette.ground);
        }
    }

    /// The budget, or 0 if the rules have none.
    pub(crate) fn budget(&self) -> usize {
        self.palette.rules.budget.map_or(0, |budget| budget.of(&self.instance).max(0) as usize)
    }

    /// Sets a budget or a cap as near to `wanted` as the problem allows.
    pub(crate) fn set_amount(&mut self, amount: Option<Amount>, wanted: i64) {
        if let Some(amount @ Amount::Parameter(index)) = amount {
            let (least, most) = self.palette.range(amount, self.extent());
            self.instance.parameters[index] = wanted.min(most).max(least);
        }
    }

    /// Lowers the budget to `most` if it may, and returns it.
    pub(crate) fn budget_up_to(&mut self, most: usize) -> usize {
        self.set_amount(self.palette.rules.budget, self.budget().min(most) as i64);
        self.budget()
    }

    /// How often a family can afford to solve the drawing, up to `most`.
    pub(crate) fn searches(&self, most: usize) -> usize {
        (SEARCHED_CELLS / probe::states(self.palette.rules, &self.instance)).min(most)
    }

    /// The cells of the walk that decides the answer. Empty if there is none.
    pub(crate) fn route(&self) -> Vec<usize> {
        let proof = prove(self.palette.rules, &self.instance).ok();
        let route = proof.and_then(|proof| proof.deciding_route()).unwrap_or_default();
        route.iter().map(|visit| visit.state.cell as usize).collect()
    }

    /// Sees to it that there is a path, if there can be one.
    pub(crate) fn connect(&mut self) {
        let cells = &self.instance.cells;
        let has_no_hazard = || {
            self.palette
                .hazard()
                .is_none_or(|hazard| self.palette.fewest(hazard) == 0 && !cells.contains(&hazard))
        };
        if cells.len() > SEARCHED_CELLS && self.palette.corridors_are_paths() && has_no_hazard() {
            return;
        }
        self.put_missing_marks();
        let arranged = arrange(self.palette, self.instance.clone(), &[], self.rng).ok();
        if let Some(joined) = arranged.and_then(|one| fit::connect(self.palette, one, self.rng)) {
            self.instance = joined;
        }
    }

    /// Puts the keys and other marks that the map still lacks on the last ground, where they
    /// shorten no route.
    fn put_missing_marks(&mut self) {
        let rules = self.palette.rules;
        for tile in rules.legend.tiles().iter().filter(|tile| tile.kind == TileKind::Mark) {
            let mark = tile.symbol();
            let is_needed =
                rules.keys.iter().any(|key| key.mark == mark && key.need == KeyNeed::One);
            let wanted = self.palette.fewest(mark).max(is_needed.into());
            if wanted == 0 || self.palette.is_end(mark) {
                continue;
            }
            let present = self.instance.cells.iter().filter(|&&symbol| symbol == mark).count();
            let free = self.view.cells().rev().skip(1).filter(|&cell| self.holds_ground(cell));
            let cells: Vec<usize> = free.take(wanted.saturating_sub(present)).collect();
            cells.into_iter().for_each(|cell| self.set(cell, mark));
        }
    }

    /// The legal instance. A cap that the input gives is mostly set where it decides.
    pub(crate) fn finish(mut self) -> Option<Instance> {
        self.put_missing_marks();
        self.instance = fit::fit(self.palette.problem, self.instance, self.rng)?;
        let question = &self.palette.rules.question;
        let is_free = matches!(question.cap, Some(Amount::Parameter(_)))
            && question.cap != self.palette.rules.budget;
        if is_free
            && self.instance.cells.len() <= SEARCHED_CELLS
            && let Some(cost) = probe::uncapped_cost(self.palette.rules, &self.instance)
        {
            let lower = if question.kind.asks_of_each_goal() { cost / 2 } else { cost };
            let under = if question.kind == AnswerKind::YesOrNo { cost - 1 } else { i64::MAX };
            let cap = self.rng.pick(&[cost, cost, cost, lower, cost - 1, under, under, i64::MAX]);
            self.set_amount(question.cap, cap);
        }
        Some(self.instance)
    }
}
