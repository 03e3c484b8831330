//! Tries many boards in one run, where a file may hold many and the output says which are wrong.

use std::collections::HashMap;
use std::iter::Peekable;

use crate::subject::{AnySubject, Board, FileLimits, cell_count};

/// In one file, whatever the problem allows, so that a slow program answers it in time.
const MOST_CELLS: usize = 40_000;
/// Of one file's wrong boards, so many are tried alone.
const MOST_TRIED_ALONE: usize = 3;

/// Its methods return `None` once the effort is spent.
pub(super) struct SharedFiles<B> {
    limits: FileLimits,
    /// Whether a file's spare room goes to the boards that are likely to be wanted next.
    looks_ahead: bool,
    /// Whether each board in such a file was answered wrongly.
    is_wrong: HashMap<B, bool>,
}

impl<B: Board> SharedFiles<B> {
    pub(super) fn new(limits: FileLimits, looks_ahead: bool) -> Self {
        Self { limits, looks_ahead, is_wrong: HashMap::new() }
    }

    /// Adds as many of `more` to `file` as it has room for.
    pub(super) fn fill(&self, file: &mut Vec<B>, more: &mut Peekable<impl Iterator<Item = B>>) {
        let room = self.limits.cells.min(MOST_CELLS);
        let mut cells = cell_count(file);
        while file.len() < self.limits.boards
            && let Some(board) = more.next_if(|board| cells + board.cell_count() <= room)
        {
            cells += board.cell_count();
            file.push(board);
        }
    }

    /// Learns the answers to `boards`, and in the same run to as many `later` ones as fit.
    pub(super) fn look_ahead<S: AnySubject<Board = B> + ?Sized>(
        &mut self,
        boards: &[B],
        later: impl Iterator<Item = B>,
        subject: &mut S,
    ) -> Option<()> {
        let is_new = |board: &B| !self.is_wrong.contains_key(board);
        if !self.looks_ahead || !boards.iter().any(is_new) {
            return Some(());
        }
        let mut file = boards.to_vec();
        self.fill(&mut file, &mut later.filter(is_new).peekable());
        match S::wrong(&subject.ask(&file)?) {
            Some(wrong) => {
                let numbered = file.into_iter().enumerate();
                self.is_wrong.extend(numbered.map(|(at, board)| (board, wrong.contains(&at))));
            }
            // A board that crashes it would spoil the next file too.
            None => self.looks_ahead = false,
        }
        Some(())
    }

    /// Those of `boards` that may well fail in a file of their own.
    pub(super) fn worth_trying_alone<S: AnySubject<Board = B> + ?Sized>(
        &self,
        boards: Vec<B>,
        subject: &mut S,
    ) -> Option<Vec<B>> {
        if boards.iter().all(|board| self.is_wrong.contains_key(board)) {
            let wrong = boards.into_iter().filter(|board| self.is_wrong[board]);
            return Some(wrong.take(MOST_TRIED_ALONE).collect());
        }
        if boards.len() == 1 {
            return Some(boards);
        }
        // A run that crashed says nothing, so its boards are tried one by one.
        let Some(wrong) = S::wrong(&subject.ask(&boards)?) else { return Some(boards) };
        Some(wrong.into_iter().take(MOST_TRIED_ALONE).map(|at| boards[at].clone()).collect())
    }
}
