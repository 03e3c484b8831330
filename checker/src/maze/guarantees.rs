//! Whether an instance keeps every bound and guarantee of its problem.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::{Axis, EndTiles, Extent, Field, Instance, MazeProblem, Place, Proof, Span};
use super::{Tile, TileKind, prove};

/// A bound or a guarantee that an instance does not keep.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}; {remedy}")]
#[non_exhaustive]
pub struct Breach {
    /// What it concerns.
    pub site: BreachSite,
    /// What is wrong.
    pub cause: String,
    /// What would put it right.
    pub remedy: String,
}

/// The part of an instance that a [`Breach`] concerns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BreachSite {
    /// A size, a parameter, or the length of a list of coordinates.
    Field(Field),
    /// The coordinates at this place in [`Instance::given_starts`].
    GivenStart(usize),
    /// The coordinates at this place in [`Instance::given_goals`].
    GivenGoal(usize),
    /// One cell of the map.
    Cell(usize),
    /// No part more than another.
    Whole,
}

impl Breach {
    fn new(site: BreachSite, cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { site, cause: cause.into(), remedy: remedy.into() }
    }
}

impl MazeProblem {
    /// Checks every bound and guarantee. Where a path is guaranteed, that takes a search.
    pub fn check(&self, instance: &Instance) -> Result<(), Breach> {
        self.check_without_search(instance)?;
        if !self.guarantees.has_path {
            return Ok(());
        }
        let proof = prove(&self.rules, instance).map_err(|error| {
            Breach::new(BreachSite::Whole, error.to_string(), "report this as a bug of the judge")
        })?;
        self.check_path(&proof)
    }

    /// Checks all but that a path exists. A caller that goes on to prove the instance finishes
    /// with [`Self::check_path`].
    pub fn check_without_search(&self, instance: &Instance) -> Result<(), Breach> {
        self.check_extent(instance.extent)?;
        self.check_parameters(instance)?;
        self.check_given_ends(instance)?;
        self.check_tiles(instance)?;
        self.check_end_tiles(instance)?;
        self.check_distinct_ends(instance)?;
        self.check_border(instance)
    }

    /// Checks that a proved instance has a path, if one is guaranteed.
    pub fn check_path(&self, proof: &Proof) -> Result<(), Breach> {
        if !self.guarantees.has_path || proof.has_path() {
            return Ok(());
        }
        let cause = "there is no path, but the problem guarantees one";
        Err(Breach::new(BreachSite::Whole, cause, "open a way from the start to the goal"))
    }

    /// Checks the bounds on sizes alone.
    pub fn check_extent(&self, extent: Extent) -> Result<(), Breach> {
        let bounds = &self.guarantees;
        for (axis, name, length, legal) in [
            (Axis::Layer, "the number of layers", extent.layers, &bounds.layers),
            (Axis::Row, "the number of rows", extent.rows, &bounds.rows),
            (Axis::Column, "the number of columns", extent.cols, &bounds.cols),
        ] {
            within(BreachSite::Field(Field::Length(axis)), name, length, legal)?;
        }
        if bounds.is_square && extent.rows != extent.cols {
            let cause = format!("the board is {extent}, but must be square");
            let remedy = "give it as many rows as columns";
            return Err(Breach::new(BreachSite::Field(Field::Size), cause, remedy));
        }
        within(BreachSite::Whole, "the number of cells", extent.cells(), &bounds.cells)
    }

    fn check_parameters(&self, instance: &Instance) -> Result<(), Breach> {
        let count = self.parameters.len();
        let given = instance.parameters.len();
        within(BreachSite::Whole, "the number of parameters", given, &(count..=count))?;
        for (index, parameter) in self.parameters.iter().enumerate() {
            let site = BreachSite::Field(Field::Parameter(index));
            let name = format_args!("`{}`", parameter.name);
            within(site, name, instance.parameters[index], &parameter.span.on(instance.extent))?;
        }
        Ok(())
    }

    fn check_given_ends(&self, instance: &Instance) -> Result<(), Breach> {
        let extent = instance.extent;
        let count = |field, name, cells: &[usize], span: &Span| {
            within(BreachSite::Field(field), name, cells.len() as i64, &span.on(extent))
        };
        let bounds = &self.guarantees;
        let starts = &instance.given_starts;
        count(Field::StartCount, "the number of starts", starts, &bounds.given_starts)?;
        count(Field::GoalCount, "the number of goals", &instance.given_goals, &bounds.given_goals)?;
        match given_ends(instance).find(|end| end.cell >= extent.cells()) {
            Some(End { site, role, .. }) => {
                Err(Breach::new(site, format!("a {role} is off the board"), "move it onto a cell"))
            }
            None => Ok(()),
        }
    }

    fn check_tiles(&self, instance: &Instance) -> Result<(), Breach> {
        let legend = &self.rules.legend;
        let size = instance.extent.cells();
        within(BreachSite::Whole, "the number of symbols", instance.cells.len(), &(size..=size))?;
        let mut counts = vec![0; legend.tiles().len()];
        for (cell, &symbol) in instance.cells.iter().enumerate() {
            let Some(index) = legend.index_of(symbol) else {
                let place = instance.extent.name_of(cell);
                let cause = format!("{place} holds {symbol:?}, which is not a tile");
                let remedy = format!("write {}", self.tile_names(|_| true));
                return Err(Breach::new(BreachSite::Cell(cell), cause, remedy));
            };
            counts[index] += 1;
        }
        for (tile, &count) in legend.tiles().iter().zip(&counts) {
            if !tile.count.contains(&count) {
                return Err(miscounted(instance, tile, count));
            }
        }
        let mut tiles = legend.tiles().iter().zip(counts);
        if self.guarantees.has_ground && tiles.all(|(tile, count)| tile.is_closed() || count == 0) {
            let cause = "every cell is closed, but the problem guarantees one that is not";
            let remedy = format!("write {} somewhere", self.tile_names(|tile| !tile.is_closed()));
            return Err(Breach::new(BreachSite::Whole, cause, remedy));
        }
        Ok(())
    }

    fn check_end_tiles(&self, instance: &Instance) -> Result<(), Breach> {
        let is_open = |tile: &Tile| tile.kind == TileKind::Open;
        let wanted = self.guarantees.end_tiles;
        let fits = |symbol| match wanted {
            EndTiles::Open => self.rules.legend.tile(symbol).is_some_and(is_open),
            EndTiles::Any => true,
            EndTiles::Exactly(only) => symbol == only,
        };
        let corner = |place: &Place, role| {
            let cell = place.corner_cell(instance.extent)?;
            Some(End { site: BreachSite::Cell(cell), role, cell })
        };
        let corners = [corner(&self.rules.starts, "start"), corner(&self.rules.goals, "goal")];
        let mut ends = corners.into_iter().flatten().chain(given_ends(instance));
        let Some(End { site, role, cell }) = ends.find(|end| !fits(instance.cells[end.cell]))
        else {
            return Ok(());
        };
        let legal = match wanted {
            EndTiles::Exactly(only) => format!("{only:?}"),
            _ => self.tile_names(is_open),
        };
        let place = instance.extent.name_of(cell);
        let cause = format!("the {role} at {place} is on {:?}", instance.cells[cell]);
        Err(Breach::new(site, cause, format!("the problem guarantees {legal} there")))
    }

    fn check_distinct_ends(&self, instance: &Instance) -> Result<(), Breach> {
        if !self.guarantees.has_distinct_ends {
            return Ok(());
        }
        let twice = |site, cell, what| {
            let cause = format!("{} is {what}", instance.extent.name_of(cell));
            Breach::new(site, cause, "move one, since the problem guarantees that they differ")
        };
        let mut is_taken = vec![false; instance.cells.len()];
        for End { site, cell, .. } in given_ends(instance) {
            if std::mem::replace(&mut is_taken[cell], true) {
                return Err(twice(site, cell, "given twice"));
            }
        }
        let mut is_start = vec![false; instance.cells.len()];
        instance.starts(&self.rules).into_iter().for_each(|cell| is_start[cell] = true);
        match instance.goals(&self.rules).into_iter().find(|&cell| is_start[cell]) {
            Some(cell) => Err(twice(BreachSite::Cell(cell), cell, "both a start and a goal")),
            None => Ok(()),
        }
    }

    fn check_border(&self, instance: &Instance) -> Result<(), Breach> {
        if !self.guarantees.has_walled_border {
            return Ok(());
        }
        let is_wall = |tile: &Tile| tile.kind == TileKind::Wall;
        let is_walled =
            |cell: usize| self.rules.legend.tile(instance.cells[cell]).is_some_and(is_wall);
        let border = instance.cells_of(&Place::Border, &[]);
        let Some(cell) = border.into_iter().find(|&cell| !is_walled(cell)) else { return Ok(()) };
        let place = instance.extent.name_of(cell);
        let cause = format!("{place} is on the border, and holds {:?}", instance.cells[cell]);
        let remedy = format!("the problem guarantees {} all round", self.tile_names(is_wall));
        Err(Breach::new(BreachSite::Cell(cell), cause, remedy))
    }

    /// "`.`, `#` or `1` to `9`"
    pub(super) fn tile_names(&self, is_wanted: impl Fn(&Tile) -> bool) -> String {
        let tiles = self.rules.legend.tiles().iter().filter(|tile| is_wanted(tile));
        let names: Vec<String> = tiles.map(tile_name).collect();
        match names.split_last() {
            Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
            _ => names.concat(),
        }
    }
}

/// A start or a goal that is a corner, or whose coordinates are given.
struct End {
    site: BreachSite,
    role: &'static str,
    cell: usize,
}

fn given_ends(instance: &Instance) -> impl Iterator<Item = End> {
    let start = |(index, &cell)| End { site: BreachSite::GivenStart(index), role: "start", cell };
    let goal = |(index, &cell)| End { site: BreachSite::GivenGoal(index), role: "goal", cell };
    let starts = instance.given_starts.iter().enumerate().map(start);
    starts.chain(instance.given_goals.iter().enumerate().map(goal))
}

fn tile_name(tile: &Tile) -> String {
    match (tile.symbols.start(), tile.symbols.end()) {
        (first, last) if first == last => format!("{first:?}"),
        (first, last) => format!("{first:?} to {last:?}"),
    }
}

/// Where a tile is too frequent, the first cell that is one too many is named.
fn miscounted(instance: &Instance, tile: &Tile, count: usize) -> Breach {
    let (&least, &most) = (tile.count.start(), tile.count.end());
    let mut cells = (0..).zip(&instance.cells).filter(|(_, symbol)| tile.symbols.contains(symbol));
    let site = cells.nth(most).map_or(BreachSite::Whole, |(cell, _)| BreachSite::Cell(cell));
    let found = match count {
        0 => format!("no {}", tile_name(tile)),
        _ => format!("{count} of {}", tile_name(tile)),
    };
    let legal = match count < least {
        _ if least == most => format!("exactly {least}"),
        true => format!("at least {least}"),
        false => format!("at most {most}"),
    };
    Breach::new(site, format!("the map has {found}"), format!("give it {legal}"))
}

pub(super) fn within<T: Display + PartialOrd>(
    site: BreachSite,
    name: impl Display,
    value: T,
    legal: &RangeInclusive<T>,
) -> Result<(), Breach> {
    if legal.contains(&value) {
        return Ok(());
    }
    let (least, most) = (legal.start(), legal.end());
    let remedy = match least == most {
        _ if legal.is_empty() => "no value is legal on a board of this size, so change that".into(),
        true => format!("it must be {least}"),
        false => format!("it must be from {least} to {most}"),
    };
    Err(Breach::new(site, format!("{name} is {value}"), remedy))
}
