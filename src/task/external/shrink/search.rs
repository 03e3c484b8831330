//! The smallest failing input so far, and the one way in which it is replaced.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hasher};

use super::guess;
use super::input::Input;
use super::list::List;

pub struct TimeIsUp;

/// Whether the input became smaller.
pub type Progress = Result<bool, TimeIsUp>;

pub struct ShrinkSearch<'a> {
    pub best: Input,
    /// Those of `best`.
    pub lists: Vec<List>,
    /// Hashes, since a candidate may be large.
    tried: HashSet<u64>,
    still_fails: &'a mut dyn FnMut(&[u8]) -> Option<bool>,
}

impl<'a> ShrinkSearch<'a> {
    pub fn new(input: &[u8], still_fails: &'a mut dyn FnMut(&[u8]) -> Option<bool>) -> Self {
        let best = Input::new(input.to_vec());
        Self { lists: guess::lists(&best), best, tried: HashSet::new(), still_fails }
    }

    /// How many candidates have been asked about.
    pub fn calls(&self) -> usize {
        self.tried.len()
    }

    /// Takes `candidate` if it is smaller, new, and still fails.
    pub fn attempt(&mut self, candidate: Vec<u8>) -> Progress {
        let mut hasher = DefaultHasher::new();
        hasher.write(&candidate);
        if order(&candidate, &self.best.bytes).is_ge() || !self.tried.insert(hasher.finish()) {
            return Ok(false);
        }
        if !(self.still_fails)(&candidate).ok_or(TimeIsUp)? {
            return Ok(false);
        }
        self.best = Input::new(candidate);
        self.lists = guess::lists(&self.best);
        Ok(true)
    }
}

/// The shorter is less, and then the one that has the simpler byte first. No input has endlessly
/// many below it, so shrinking ends.
pub fn order(a: &[u8], b: &[u8]) -> Ordering {
    a.len().cmp(&b.len()).then_with(|| a.iter().map(rank).cmp(b.iter().map(rank)))
}

/// A dot is simplest, as the empty cell of most grids. Then come digits, letters and the rest.
fn rank(byte: &u8) -> u16 {
    let class = match byte {
        b'.' => 0,
        b'0'..=b'9' => 1,
        b'a'..=b'z' => 2,
        b'A'..=b'Z' => 3,
        _ => 4,
    };
    u16::from_be_bytes([class, *byte])
}
