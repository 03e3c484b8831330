//! How the effort of explaining a wrong answer on a grid or a maze is shared out.
//!
//! A rough cut comes first, since models are compared on small boards. Then comes the diagnosis, and
//! what is left goes to shrinking again, now with a model to ask in the program's place.
//!
//! Where a file holds one board, each candidate of the rough cut costs a run. So there a board that is
//! small already is diagnosed at once, and only if that names nothing do the usual steps follow.
//!
//! Each share is of the effort that is left when its step begins.

const MOST_CELLS_FOR_EARLY_DIAGNOSIS: usize = 100;
pub const EARLY_DIAGNOSIS_SHARE: f64 = 0.5;
pub const ROUGH_CUT_SHARE: f64 = 1.0 / 3.0;
pub const DIAGNOSIS_SHARE: f64 = 2.0 / 3.0;

/// Whether a failing input of so many `cells` is diagnosed before it is cut.
pub fn is_diagnosed_early(most_boards_a_file: usize, cells: usize) -> bool {
    most_boards_a_file == 1 && cells <= MOST_CELLS_FOR_EARLY_DIAGNOSIS
}
