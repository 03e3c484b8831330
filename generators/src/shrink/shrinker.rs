//! The one loop that shrinks, whatever the kind of problem. Each kind feeds it its own candidates.

use std::ops::Range;

use super::shared_files::SharedFiles;
use crate::subject::{AnySubject, Board, FileLimits, cell_count};

/// On a larger board an early candidate mostly fails, and the later ones are never wanted.
const MOST_CELLS_TO_LOOK_AHEAD: usize = 64;

/// Simpler boards to try in place of one that fails. They need not be legal until they are fitted.
pub(crate) trait Candidates {
    type Board: Board;
    /// What shrinking lowers. It counts the cells first.
    type Weight: Ord;

    fn file_limits(&self) -> FileLimits;
    fn weight(&self, boards: &[Self::Board]) -> Self::Weight;
    /// A legal board like this one, if there is one.
    fn fit(&self, board: Self::Board) -> Option<Self::Board>;

    /// Unrelated boards with fewer cells, in groups of one size, the smallest first.
    fn fresh(&self, than: Self::Board) -> impl Iterator<Item = impl Iterator<Item = Self::Board>>;
    /// More of those, for when nothing else makes the board simpler.
    fn more_fresh(&self, _than: Self::Board) -> impl Iterator<Item = Self::Board> {
        std::iter::empty()
    }
    /// The board without `width` lines that lie side by side.
    fn cuts(&self, board: Self::Board, width: usize) -> impl Iterator<Item = Self::Board>;
    fn plainer_as_a_whole(&self, board: Self::Board) -> impl Iterator<Item = Self::Board>;
    fn plainer_in(
        &self,
        board: Self::Board,
        cells: Range<usize>,
    ) -> impl Iterator<Item = Self::Board>;
}

/// The simplest file found on which `subject` fails as it does on `boards`.
pub(crate) fn simplest<C: Candidates, S: AnySubject<Board = C::Board> + ?Sized>(
    candidates: &C,
    boards: Vec<C::Board>,
    subject: &mut S,
) -> Vec<C::Board> {
    let mut shrinker = Shrinker { candidates, subject, best: boards, shared: None };
    shrinker.run();
    shrinker.best
}

/// The `proposal` that a model was shrunk to, if it is simpler than `boards` and `subject` fails on
/// it too. If it does not, the model is no guide, and the subject is asked itself.
pub(crate) fn confirmed<C: Candidates, S: AnySubject<Board = C::Board> + ?Sized>(
    candidates: &C,
    boards: Vec<C::Board>,
    proposal: Vec<C::Board>,
    subject: &mut S,
) -> Vec<C::Board> {
    match candidates.weight(&proposal) < candidates.weight(&boards) {
        true if subject.ask(&proposal).is_some_and(|trial| S::fails(&trial)) => proposal,
        true => simplest(candidates, boards, subject),
        false => boards,
    }
}

/// The positions of each run of `width` lines that can be cut from `len`. The runs at either end
/// come first, since those crop.
pub(crate) fn runs(len: usize, width: usize) -> Vec<Range<usize>> {
    let Some(last) = len.checked_sub(width).filter(|&last| last > 0) else { return Vec::new() };
    let inner = (width..last).step_by(width);
    [last, 0].into_iter().chain(inner).map(|start| start..start + width).collect()
}

/// Rows and columns to cut together. One of them may be empty.
pub(crate) struct Cut {
    pub(crate) rows: Range<usize>,
    pub(crate) cols: Range<usize>,
}

/// Each way to cut a run of `width` rows, or columns, or (for squares) both.
pub(crate) fn flat_cuts(rows: usize, cols: usize, square: bool, width: usize) -> Vec<Cut> {
    let rows = runs(rows, width);
    let cols = runs(cols, width);
    if !square {
        let of_rows = rows.into_iter().map(|rows| Cut { rows, cols: 0..0 });
        return of_rows.chain(cols.into_iter().map(|cols| Cut { rows: 0..0, cols })).collect();
    }
    // Every pairing of a row with a column is too many on a large board.
    let shifts = if rows.len() <= 12 { rows.len() } else { 1 };
    let pairs = (0..shifts).flat_map(|shift| rows.iter().zip(cols.iter().cycle().skip(shift)));
    pairs.map(|(rows, cols)| Cut { rows: rows.clone(), cols: cols.clone() }).collect()
}

/// Where the line that is at `index` after a cut was before it.
pub(crate) fn before_cut(index: usize, cut: &Range<usize>) -> usize {
    if index < cut.start { index } else { index + cut.len() }
}

/// Its methods return `None` once the effort is spent.
struct Shrinker<'a, C: Candidates, S: ?Sized> {
    candidates: &'a C,
    subject: &'a mut S,
    best: Vec<C::Board>,
    /// Set if candidates can share a file, since the output says which of them failed.
    shared: Option<SharedFiles<C::Board>>,
}

impl<C: Candidates, S: AnySubject<Board = C::Board> + ?Sized> Shrinker<'_, C, S> {
    fn run(&mut self) -> Option<()> {
        self.extract()?;
        if self.best.len() == 1 {
            self.try_fresh()?;
        }
        loop {
            let before = self.candidates.weight(&self.best);
            for index in (0..self.best.len()).rev() {
                self.cut(index)?;
            }
            self.cut_together()?;
            for index in (0..self.best.len()).rev() {
                self.simplify(index)?;
            }
            self.drop_boards()?;
            if self.candidates.weight(&self.best) == before && !self.try_more_fresh()? {
                return Some(());
            }
        }
    }

    /// Keeps `boards` if the subject fails on them.
    fn attempt(&mut self, boards: Vec<C::Board>) -> Option<bool> {
        let fails = S::fails(&self.subject.ask(&boards)?);
        if fails {
            self.best = boards;
        }
        Some(fails)
    }

    /// Finds a board that fails alone, or else the fewest that fail together.
    fn extract(&mut self) -> Option<()> {
        let limits = self.candidates.file_limits();
        if limits.boards == 1 {
            return Some(());
        }
        let mut wrong = S::wrong(&self.subject.ask(&self.best)?).unwrap_or_default();
        self.shared =
            (!wrong.is_empty()).then(|| SharedFiles::new(limits, self.subject.is_dear_to_ask()));
        let all = self.best.clone();
        let first = wrong.first().copied();
        wrong.sort_by_key(|&index| all[index].cell_count());
        let alone = wrong.iter().take(3).chain(&first).map(|&index| index..index + 1);
        let with_earlier =
            first.into_iter().flat_map(|at| [at.saturating_sub(1)..at + 1, 0..at + 1]);
        for range in alone.chain(with_earlier) {
            if range.len() == all.len() || self.attempt(all[range].to_vec())? {
                break;
            }
        }
        self.drop_boards()
    }

    fn drop_boards(&mut self) -> Option<()> {
        let mut width = self.best.len() / 2;
        while width > 0 {
            let mut end = self.best.len();
            while end >= width && width < self.best.len() {
                self.attempt([&self.best[..end - width], &self.best[end..]].concat())?;
                end -= width;
            }
            width /= 2;
        }
        Some(())
    }

    fn try_fresh(&mut self) -> Option<()> {
        for group in self.candidates.fresh(self.best[0].clone()) {
            if self.replace(0, group)? {
                break;
            }
        }
        Some(())
    }

    fn try_more_fresh(&mut self) -> Option<bool> {
        let [board] = &self.best[..] else { return Some(false) };
        self.replace(0, self.candidates.more_fresh(board.clone()))
    }

    fn cut(&mut self, index: usize) -> Option<()> {
        for width in cut_widths(&self.best[index]) {
            while self.replace(index, self.candidates.cuts(self.best[index].clone(), width))? {}
        }
        Some(())
    }

    /// Cuts every board at once, for a fault that needs boards of one size or of related sizes.
    fn cut_together(&mut self) -> Option<()> {
        let candidates = self.candidates;
        let crop = |board: &C::Board| {
            let cut = candidates.cuts(board.clone(), 1).next();
            cut.and_then(|cut| candidates.fit(cut)).unwrap_or_else(|| board.clone())
        };
        while self.best.len() > 1 {
            let cropped: Vec<C::Board> = self.best.iter().map(crop).collect();
            if cell_count(&cropped) == cell_count(&self.best) || !self.attempt(cropped)? {
                break;
            }
        }
        Some(())
    }

    fn simplify(&mut self, index: usize) -> Option<()> {
        let candidates = self.candidates;
        while self.replace(index, candidates.plainer_as_a_whole(self.best[index].clone()))? {}
        let cells = self.best[index].cell_count();
        for width in plain_widths(cells) {
            let mut start = 0;
            while start < cells {
                // Several runs at a time where they can share a file.
                let end = if self.shared.is_some() { cells } else { (start + width).min(cells) };
                let lower =
                    plainer_by_runs(candidates, self.best[index].clone(), start..end, width);
                if !self.replace(index, lower)? {
                    start = end;
                }
            }
        }
        Some(())
    }

    /// Puts the first candidate that is simpler and still fails in the place of board `index`.
    fn replace(&mut self, index: usize, offered: impl Iterator<Item = C::Board>) -> Option<bool> {
        let candidates = self.candidates;
        let current = self.best[index].clone();
        let mut simpler = simpler_than(candidates, &current, offered).peekable();
        while let Some(first) = simpler.next() {
            let mut batch = vec![first];
            if let Some(shared) = self.shared.as_mut().filter(|_| self.best.len() == 1) {
                shared.fill(&mut batch, &mut simpler);
                if current.cell_count() <= MOST_CELLS_TO_LOOK_AHEAD {
                    shared.look_ahead(&batch, whole_round(candidates, &current), self.subject)?;
                }
                batch = shared.worth_trying_alone(batch, self.subject)?;
            }
            for board in batch {
                let mut boards = self.best.clone();
                boards[index] = board;
                if self.attempt(boards)? {
                    return Some(true);
                }
            }
        }
        self.subject.has_effort_left().then_some(false)
    }
}

/// How many lines are cut at a time: half of them, a quarter, and so on to one.
fn cut_widths<B: Board>(board: &B) -> impl Iterator<Item = usize> + use<B> {
    let widths = std::iter::successors(Some(board.longest_side() / 2), |width| Some(width / 2));
    widths.take_while(|&width| width > 0)
}

/// How many cells are made plainer at a time: all of them, a third, and so on.
fn plain_widths(cells: usize) -> impl Iterator<Item = usize> {
    // Cell by cell only where the result is small enough to read.
    let finest = (cells / 100).max(1);
    std::iter::successors(Some(cells), move |&width| (width > finest).then(|| width.div_ceil(3)))
}

/// The board with each run of `width` of its `cells` in turn made plainer.
fn plainer_by_runs<C: Candidates>(
    candidates: &C,
    board: C::Board,
    cells: Range<usize>,
    width: usize,
) -> impl Iterator<Item = C::Board> {
    let end = cells.end;
    let runs = cells.step_by(width).map(move |at| at..(at + width).min(end));
    runs.flat_map(move |run| candidates.plainer_in(board.clone(), run))
}

/// The `offered` boards that can be made legal, and are then simpler than `board`.
fn simpler_than<C: Candidates>(
    candidates: &C,
    board: &C::Board,
    offered: impl Iterator<Item = C::Board>,
) -> impl Iterator<Item = C::Board> {
    let weight = |board: &C::Board| candidates.weight(std::slice::from_ref(board));
    let current = weight(board);
    offered.filter_map(|other| candidates.fit(other)).filter(move |other| weight(other) < current)
}

/// What a round of cutting and simplifying tries in the place of `board`, if none of it fails.
fn whole_round<C: Candidates>(candidates: &C, board: &C::Board) -> impl Iterator<Item = C::Board> {
    let cells = board.cell_count();
    let cuts = cut_widths(board).flat_map(|width| candidates.cuts(board.clone(), width));
    let as_a_whole =
        std::iter::once_with(|| candidates.plainer_as_a_whole(board.clone())).flatten();
    let by_runs = plain_widths(cells)
        .flat_map(move |width| plainer_by_runs(candidates, board.clone(), 0..cells, width));
    simpler_than(candidates, board, cuts.chain(as_a_whole).chain(by_runs))
}
