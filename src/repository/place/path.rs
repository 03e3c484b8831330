//! What a solution's whole path says of its problem.

use super::name::{FILLERS, NameClues, NumberKind};
use super::sites::{self, ADVENT, BAEKJOON, CODEFORCES, LEETCODE, Site};
use super::words::{joined, normalised};
use super::{ProblemName, advent};
use crate::repository::Catalog;

/// A file of such a name leaves it to its folder to name the problem.
const PLAIN_STEMS: &str = "main solution sol solve answer ans program code index app src source";
/// A problem's name counts inside a longer one from this many bytes on.
const DISTINCT_NAME: usize = 10;
/// Codeforces has no contest with a higher number.
const LAST_CONTEST: u32 = 2999;
const SEVERAL_NUMBERS: Trust = Trust::Doubted("its path holds several numbers");

/// A solution's path as names.
pub struct PathNames {
    /// The file's without its extension, and then each folder's up to the repository's own.
    pub inner: Vec<String>,
    /// Those of the folders around the repository, the nearest first.
    pub outer: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    Firm,
    /// It gives way to what the source says.
    Weak,
    /// It is only a guess, for the reason given.
    Doubted(&'static str),
}

pub struct PathClue {
    pub name: ProblemName,
    pub trust: Trust,
    /// 0 for the file's own name, 1 for its folder's, and so on.
    pub depth: usize,
}

pub struct PathReading<'a> {
    names: &'a PathNames,
    parts: Vec<NameClues>,
}

impl<'a> PathReading<'a> {
    pub fn new(names: &'a PathNames) -> Self {
        let mut parts: Vec<NameClues> =
            names.inner.iter().map(|name| NameClues::read(name)).collect();
        // BaekjoonHub names a file after the title in its folder's name, which may hold anything.
        if let [stem, folder, ..] = &mut parts[..]
            && folder.number.is_some_and(|number| number.kind == NumberKind::Titled)
            && joined(&folder.words[1..]) == stem.squashed
        {
            *stem = NameClues::read("main");
        }
        Self { names, parts }
    }

    /// The judges in the nearest name that has any.
    pub fn sites(&self) -> Vec<&'static Site> {
        let inner = self.parts.iter().find(|part| !part.sites.is_empty());
        let outer = || self.names.outer.iter().find_map(|name| sites::called(name));
        inner.map_or_else(|| outer().into_iter().collect(), |part| part.sites.clone())
    }

    /// The day of Advent of Code that it names, if it is one.
    pub fn advent_clue(&self) -> Option<PathClue> {
        let words: Vec<_> = self.parts.iter().rev().flat_map(|part| &part.words).collect();
        let name = ProblemName { sites: vec![&ADVENT], key: advent::key(&words)? };
        let has_digits = |part: &NameClues| part.words.iter().any(|word| word.is_digits());
        Some(PathClue { name, trust: Trust::Firm, depth: self.parts.iter().position(has_digits)? })
    }

    pub fn clue(&self, catalog: &Catalog) -> Option<PathClue> {
        let mut clues = (0..self.parts.len()).filter_map(|depth| self.clue_at(depth, catalog));
        let nearest = clues.next()?;
        if nearest.trust == Trust::Firm {
            return Some(nearest);
        }
        let Some(firm) = clues.find(|clue| clue.trust == Trust::Firm) else { return Some(nearest) };
        let is_small = self.parts[nearest.depth].number.is_some_and(|number| number.value < 100);
        Some(match () {
            () if is_small => firm,
            // Problems are often sorted into folders by the hundred or the thousand.
            () if firm.name.key.ends_with("00") => nearest,
            () if firm.name.key == nearest.name.key => firm,
            () => PathClue { trust: SEVERAL_NUMBERS, ..firm },
        })
    }

    fn clue_at(&self, depth: usize, catalog: &Catalog) -> Option<PathClue> {
        let part = &self.parts[depth];
        let mut sites = self.sites();
        if let Some(key) = known_name(part, catalog) {
            return Some(PathClue { name: ProblemName { sites, key }, trust: Trust::Firm, depth });
        }
        let number = part.number.filter(|_| depth == 0 || !is_course(part))?;
        if sites.is_empty() {
            sites.extend(self.site_by_form(depth));
        }
        let is_in_plain_folder = depth == 0 || has_plain_stem(&self.parts[0]);
        let trust = match number.kind {
            // As in `team305` or `algo-study-101`.
            NumberKind::Plain if depth > 0 && number.at > 0 && part.sites.is_empty() => Trust::Weak,
            NumberKind::Titled | NumberKind::Plain => Trust::Firm,
            NumberKind::Rivalled if number.value < 100 => return None,
            NumberKind::Rivalled => SEVERAL_NUMBERS,
            NumberKind::Year if depth > 0 => return None,
            NumberKind::Year => Trust::Weak,
            NumberKind::Small if is_in_plain_folder || !sites.is_empty() => Trust::Weak,
            NumberKind::Small => return None,
            NumberKind::MonthAndDay if self.is_date(depth, &sites) => return None,
            NumberKind::MonthAndDay if is_in_plain_folder || part.is_padded() => Trust::Weak,
            NumberKind::MonthAndDay => Trust::Doubted("its number may be a date"),
        };
        Some(PathClue { name: ProblemName { sites, key: number.value.to_string() }, trust, depth })
    }

    /// For a number that reads as a month and a day.
    fn is_date(&self, depth: usize, sites: &[&Site]) -> bool {
        let part = &self.parts[depth];
        let above = &self.parts[depth + 1..];
        let month = part.number.map(|number| number.value / 100);
        let is_in_its_month = above.iter().any(NameClues::is_period)
            && above.iter().flat_map(|one| &one.words).any(|word| word.number() == month);
        // Baekjoon's numbers start at 1000, so nobody pads them to four digits.
        is_in_its_month || (part.is_padded() && (sites.is_empty() || sites == [&BAEKJOON]))
    }

    /// The judge whose users write a number so, where none is named.
    fn site_by_form(&self, depth: usize) -> Option<&'static Site> {
        let part = &self.parts[depth];
        let number = part.number?;
        let name = normalised(&self.names.inner[depth]);
        let is_slug = name.as_bytes().get(4) == Some(&b'-')
            && name.bytes().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == b'-')
            && part.words.len() > 2
            && !part.words[1].is_digits();
        let is_repeated = self.names.inner.iter().filter(|other| **other == name).count() > 1;
        if is_slug && number.at == 0 && (part.is_padded() || (is_repeated && part.words.len() > 3))
        {
            return Some(&LEETCODE);
        }
        if part.word_before_number().is_some_and(|word| word.text == "b") {
            return Some(&BAEKJOON);
        }
        let letter = match depth {
            0 => name.split_once(&part.words[number.at].text)?.1.trim_start_matches(['_', '-']),
            _ => &self.names.inner[0],
        };
        let is_task = matches!(letter.as_bytes(), [b'A'..=b'H'] | [b'A'..=b'H', b'1' | b'2']);
        (is_task && number.value <= LAST_CONTEST).then_some(&CODEFORCES)
    }
}

fn has_plain_stem(stem: &NameClues) -> bool {
    stem.words.first().is_some_and(|word| word.is_in(PLAIN_STEMS))
}

/// Whether a folder is named as `CS1600` is.
fn is_course(folder: &NameClues) -> bool {
    let is_attached = folder.number.is_some_and(|number| folder.words[number.at].is_attached);
    let is_subject = folder.word_before_number().is_some_and(|word| {
        (2..=4).contains(&word.text.len()) && !word.is_in(FILLERS) && !word.is_in("gold ruby")
    });
    is_attached && is_subject && folder.sites.is_empty()
}

/// The name of a known problem that is all of `part` but a version, or is a long piece of it.
fn known_name(part: &NameClues, catalog: &Catalog) -> Option<String> {
    let words = &part.words;
    let is_name = |key: &String| {
        key.contains(char::is_alphabetic)
            && !PLAIN_STEMS.split(' ').any(|plain| plain == key)
            && catalog.has(key)
    };
    if is_name(&part.squashed) {
        return Some(part.squashed.clone());
    }
    if let [rest @ .., mark, version] = &words[..]
        && mark.is_in("v ver")
        && version.is_digits()
        && is_name(&joined(rest))
    {
        return Some(joined(rest));
    }
    // What follows the name, such as a 2 or `ii`, may make it another problem's.
    let endings = (1..words.len()).map(|start| joined(&words[start..]));
    let is_numbered = part.number.is_some_and(|number| number.kind != NumberKind::Small);
    endings.filter(|key| key.len() >= DISTINCT_NAME && !is_numbered).find(is_name)
}
