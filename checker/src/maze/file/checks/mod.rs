//! Refuses a problem whose parts, each sound by itself, cannot all hold.

mod boards;
mod ends;
mod numbers;
mod printing;
mod reach;
mod room;
mod tiles;

use toml::Spanned;

use super::parameters::ParameterList;
use super::tables::{MazeFile, Setting};
use super::tiles::TileList;
use super::values::{OrRefused, RefusedKey, refusal};
use crate::maze::{MazeProblem, Place, Tile};

pub use boards::boards;

/// A problem, with the file that it was read from.
pub struct Draft<'a> {
    pub file: &'a MazeFile,
    pub problem: &'a MazeProblem,
    pub tiles: &'a TileList,
    pub parameters: &'a ParameterList,
}

impl Draft<'_> {
    pub fn check(&self) -> OrRefused<()> {
        self.check_tiles()?;
        self.check_ends()?;
        self.check_printing()?;
        self.check_room()?;
        self.check_numbers()?;
        self.check_reach()
    }

    /// What a subtask's tighter bounds could break. A rule may well have no effect within them.
    pub fn check_bounds(&self) -> OrRefused<()> {
        self.check_room()?;
        self.check_tiles()
    }

    fn starts_key(&self) -> &Setting {
        &self.file.walk.get_ref().from
    }

    fn goals_key(&self) -> &Setting {
        self.file.walk.get_ref().to.as_ref().unwrap_or(self.starts_key())
    }

    /// The entry of a name that [parameters] has.
    fn bounds_of(&self, name: &str) -> &Setting {
        &self.file.parameters[name]
    }

    /// A refusal at a key, or at [walk] if that key is left to its default.
    fn refusal_at<V>(
        &self,
        key: &Option<Spanned<V>>,
        cause: impl Into<String>,
        remedy: impl Into<String>,
    ) -> RefusedKey {
        match key {
            Some(at) => refusal(at, cause, remedy),
            None => refusal(&self.file.walk, cause, remedy),
        }
    }

    /// The tiles of a place that is named by its symbols. Empty for any other.
    fn tiles_of(&self, place: &Place) -> Vec<&Tile> {
        let symbols = match place {
            Place::Symbols(symbols) => &symbols[..],
            Place::First(mark) | Place::Last(mark) => std::slice::from_ref(mark),
            _ => &[],
        };
        symbols.iter().filter_map(|&symbol| self.problem.rules.legend.tile(symbol)).collect()
    }
}

/// The most cells that these tiles can have together.
fn most_cells<'a>(tiles: impl IntoIterator<Item = &'a Tile>) -> usize {
    tiles.into_iter().map(|tile| *tile.count.end()).fold(0, usize::saturating_add)
}
