//! Shrinks a failing input of unknown format, by lines and numbers, adjusting counts.
//!
//! The format is only guessed. A wrong guess makes a candidate that the validator refuses, so it
//! costs time and nothing else.

mod cases;
mod cuts;
mod graph;
mod guess;
mod input;
mod list;
mod numbers;
mod search;
#[cfg(test)]
mod tests;
mod values;

use cuts::{Guesses, cut};
use search::{Progress, ShrinkSearch};
use values::Values;

/// A list is cut into up to this many parts before anything else is tried.
const COARSE: usize = 16;
const FINEST: usize = usize::MAX / 2;

/// The smallest input found for which `still_fails` gives `Some(true)`, or else `input`. It is never
/// asked about one candidate twice, nor again once it has given `None`, which means that time is up.
pub fn shrink(input: &[u8], still_fails: &mut dyn FnMut(&[u8]) -> Option<bool>) -> Vec<u8> {
    let mut search = ShrinkSearch::new(input, still_fails);
    while matches!(round(&mut search), Ok(true)) {}
    search.best.bytes
}

/// Tries the likeliest candidates first, and the unlikely only when nothing else helps.
fn round(search: &mut ShrinkSearch) -> Progress {
    let length = search.best.bytes.len();
    let mut has_shrunk =
        cut(search, Guesses::Likely, COARSE)? || cut(search, Guesses::Unlikely, 2)?;
    // While it falls fast, the coarse cuts are the best use of a call.
    if search.best.bytes.len() < length / 2 {
        return Ok(true);
    }
    for kind in [Values::Data, Values::Characters] {
        has_shrunk |= values::fill(search, kind, 2)?;
    }
    has_shrunk |= cut(search, Guesses::Likely, FINEST)?;
    has_shrunk |= values::renumber_vertices(search)?;
    has_shrunk |= values::rank(search)?;
    for kind in [Values::Data, Values::Characters] {
        has_shrunk |= values::fill(search, kind, FINEST)?;
    }
    for kind in [Values::Numbers, Values::Characters] {
        has_shrunk |= values::simplify_equal(search, kind)?;
        has_shrunk |= values::simplify_each(search, kind)?;
    }
    Ok(has_shrunk
        || cut(search, Guesses::Unlikely, FINEST)?
        || values::simplify_each(search, Values::AnyNumbers)?)
}
