//! What the comments of a source say of its problem.

use super::name::is_year;
use super::sites::{self, ADVENT, Address, Site, Sureness};
use super::words::{Word, words};
use super::{ProblemName, advent};

/// Further down, only an address or a `gridjudge:` line counts.
const HEADER_LINES: usize = 40;
const LONGEST_LINE: usize = 400;
const DIRECTIVE: &str = "gridjudge:";
/// These, and `TIERS`, may stand between a judge's name and the number.
const BETWEEN: &str =
    "online judge oj problem problems no number task lesson id app cn 문제 번호 온라인 저지";
/// One digit after such a word is a difficulty, as in `Gold 4`.
const TIERS: &str = "bronze silver gold platinum 브론즈 실버 골드 플래티넘 level lv d g s";
/// A line with one of these speaks of some other problem.
const ASIDES: &str = "similar like also same related cf based copied variant unlike \
    참고 비슷 비슷한 유사 유사한 응용 같은";

#[derive(Default)]
pub struct CommentClues {
    /// What follows `gridjudge:`.
    pub stated: Option<String>,
    /// In the order in which they stand.
    pub problems: Vec<ProblemName>,
    /// Every judge that is named, with a problem or without.
    pub sites: Vec<&'static Site>,
}

impl CommentClues {
    pub fn read(comments: &str) -> Self {
        let mut clues = Self::default();
        for (index, line) in comments.lines().enumerate() {
            let line = line.trim();
            if let Some(stated) = stated_in(line) {
                clues.stated.get_or_insert(stated.to_owned());
            } else if (1..=LONGEST_LINE).contains(&line.len())
                && (index < HEADER_LINES || line.contains("://"))
            {
                clues.read_line(line, index < HEADER_LINES);
            }
        }
        clues
    }

    fn read_line(&mut self, line: &str, is_in_header: bool) {
        let mut prose = String::new();
        let mut found = Vec::new();
        for piece in line.split_whitespace() {
            let piece = piece.trim_start_matches(['/', '*', '#']);
            match Some(piece).filter(|piece| piece.contains('/')).and_then(Address::read) {
                Some(address) => found.push(with_advent_key(address, piece)),
                // A file that an earlier solution read says nothing of this one.
                None if piece.contains(".txt") || piece.contains("://") => {}
                None => prose.extend([piece, " "]),
            }
        }
        let words = words(&prose);
        let is_aside = words.iter().any(|word| word.is_in(ASIDES));
        if is_in_header {
            found.extend(named_in_prose(&words));
        }
        for Address { site, key } in found.into_iter().filter(|_| !is_aside) {
            if !self.sites.contains(&site) {
                self.sites.push(site);
            }
            self.problems.extend(key.map(|key| ProblemName { sites: vec![site], key }));
        }
        if let Some(number) = bare_number(&words).filter(|_| is_in_header && !is_aside) {
            self.problems.push(ProblemName { sites: Vec::new(), key: number.to_string() });
        }
    }
}

/// The one word after `gridjudge:`, where that starts the comment.
fn stated_in(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(['/', '*', '#', '!', ' ']).strip_prefix(DIRECTIVE)?;
    Some(rest.trim_end_matches("*/").trim()).filter(|name| !name.is_empty() && !name.contains(' '))
}

fn with_advent_key(address: Address, text: &str) -> Address {
    if *address.site != ADVENT {
        return address;
    }
    Address { key: advent::key(&words(text).iter().collect::<Vec<_>>()), ..address }
}

fn named_in_prose(words: &[Word]) -> Vec<Address> {
    let mut found = Vec::new();
    for named in sites::named_in(words) {
        let key = match *named.site == ADVENT {
            true => advent::key(&words.iter().collect::<Vec<_>>()),
            false => number_after(&words[named.end..]).map(|number| number.to_string()),
        };
        let is_clear = match named.sureness {
            Sureness::Full => true,
            Sureness::Short => key.is_some(),
            Sureness::Prefix => false,
        };
        found.extend(is_clear.then_some(Address { site: named.site, key }));
    }
    found
}

/// The number that `words` start with, after such as `Gold 4, problem`.
fn number_after(words: &[Word]) -> Option<u32> {
    let is_tier = |at: usize| at > 0 && words[at - 1].is_in(TIERS) && words[at].text.len() == 1;
    let is_between = |at: usize| words[at].is_in(BETWEEN) || words[at].is_in(TIERS) || is_tier(at);
    let at = (0..words.len()).find(|&at| !is_between(at))?;
    let is_date = is_year(&words[at]) && words.get(at + 1).is_some_and(Word::is_digits);
    words[at].number().filter(|_| !is_date)
}

/// A number of four digits or more, as in `problem 4485` or `4485번`.
fn bare_number(words: &[Word]) -> Option<u32> {
    words.windows(2).find_map(|pair| {
        let number = match pair {
            [before, number] if before.is_in("problem 문제") => number.number(),
            [number, after] if after.text == "번" => number.number(),
            _ => None,
        };
        number.filter(|number| *number >= 1000)
    })
}
