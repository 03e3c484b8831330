//! Works out which problem a source solves, from its path and its comments.
//!
//! A source that is placed wrongly fails though it is right. So where the clues disagree it is not
//! placed, and the likeliest problem is only named as a guess.

pub mod advent;
mod comments;
pub mod name;
mod path;
pub mod sites;
#[cfg(test)]
mod tests;
pub mod words;

use std::fmt;

use super::Catalog;
use crate::submission::outline::Outline;
use crate::text;
use comments::CommentClues;
use path::{PathClue, PathReading, Trust};
use sites::{ADVENT, Site};

pub use path::PathNames;

/// A problem as someone refers to it.
#[derive(Clone, PartialEq)]
pub struct ProblemName {
    /// The judges that it may be of. Empty if nothing says.
    pub sites: Vec<&'static Site>,
    /// Its number, or its name in letters and digits.
    pub key: String,
}

impl ProblemName {
    pub fn is_number(&self) -> bool {
        self.key.starts_with(|c: char| c.is_ascii_digit())
    }
}

impl fmt::Display for ProblemName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.sites[..] {
            [site] if self.is_number() => write!(f, "{}{}", site.id, self.key),
            [site] => write!(f, "{}-{}", site.id, self.key),
            _ => f.write_str(&self.key),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Placed {
    /// Its index in the catalog.
    pub problem: usize,
    pub basis: Basis,
}

/// What names the problem, which bears on whether a source is a solution or only serves one.
#[derive(Clone, Copy, PartialEq)]
pub enum Basis {
    /// A `gridjudge:` line counts as this, since it is as surely about this very file.
    FileName,
    /// The folder that is this many levels up. A line of `[place]` counts as the file's own folder.
    Folder(usize),
    /// A comment that only mentions it.
    Comment,
}

#[derive(Clone)]
pub struct Unplaced {
    pub guess: Option<String>,
    pub reason: String,
}

impl Unplaced {
    pub fn new(guess: impl ToString, reason: impl Into<String>) -> Self {
        Self { guess: Some(text::escape(guess.to_string())), reason: reason.into() }
    }
}

pub type Placement = Result<Placed, Unplaced>;

/// `configured` is the problem that a gridjudge.toml gives it.
pub fn place(
    names: &PathNames,
    outline: &Outline,
    configured: Option<usize>,
    catalog: &Catalog,
) -> Placement {
    let comments = CommentClues::read(&outline.comments());
    if let Some(stated) = &comments.stated {
        let problem = catalog.named(stated)?;
        return Ok(Placed { problem, basis: Basis::FileName });
    }
    if let Some(problem) = configured {
        return Ok(Placed { problem, basis: Basis::Folder(1) });
    }
    let reading = PathReading::new(names);
    let path_sites = reading.sites();
    let is_advent =
        path_sites == [&ADVENT] || (path_sites.is_empty() && comments.sites == [&ADVENT]);
    let clue = if is_advent { reading.advent_clue() } else { reading.clue(catalog) };
    let clues = PlacingClues { comments, path_sites, outline, catalog };
    let placed = match clue {
        Some(clue) => clues.with_path(clue),
        None => clues.by_comments(),
    }?;
    let problem = &catalog[placed.problem];
    let has_second_part = || {
        let text = words::squashed(outline.text());
        text.contains("part2") || text.contains("parttwo")
    };
    if problem.site == Some(&ADVENT) && has_second_part() {
        return Err(Unplaced::new(&problem.name, "it seems to answer the second part too"));
    }
    Ok(placed)
}

struct PlacingClues<'a> {
    comments: CommentClues,
    path_sites: Vec<&'static Site>,
    outline: &'a Outline<'a>,
    catalog: &'a Catalog,
}

impl PlacingClues<'_> {
    fn find(&self, name: &ProblemName) -> Result<usize, Unplaced> {
        self.catalog.find(name, self.outline)
    }

    /// A name with no judge takes those that the comments, or else the path, name.
    fn with_sites(&self, name: &ProblemName) -> ProblemName {
        let mut choices = [&name.sites, &self.comments.sites, &self.path_sites].into_iter();
        let sites = choices.find(|sites| !sites.is_empty()).cloned().unwrap_or_default();
        ProblemName { sites, key: name.key.clone() }
    }

    fn with_path(&self, PathClue { name, trust, depth }: PathClue) -> Placement {
        let basis = if depth == 0 { Basis::FileName } else { Basis::Folder(depth) };
        let mentioned = &self.comments.problems;
        if let Some(same) =
            mentioned.iter().find(|one| one.key == name.key && !one.sites.is_empty())
        {
            if !name.sites.is_empty() && !name.sites.contains(&same.sites[0]) {
                return Err(Unplaced::new(same, "its path and its comments name different judges"));
            }
            return self.find(same).map(|problem| Placed { problem, basis });
        }
        let is_confirmed = mentioned.iter().any(|one| one.key == name.key);
        if trust != Trust::Firm && !is_confirmed && !mentioned.is_empty() {
            return self.by_comments();
        }
        let names_judge = !name.sites.is_empty();
        let name = self.with_sites(&name);
        if let (Trust::Doubted(why), false) = (trust, is_confirmed) {
            return Err(Unplaced::new(name, why));
        }
        let problem = self.find(&name)?;
        let is_contradicted = !mentioned.is_empty()
            && mentioned.iter().all(|one| match self.find(&self.with_sites(one)) {
                Ok(other) => other != problem,
                // An address that holds no number may well be of this very problem.
                Err(_) => one.is_number() || self.catalog[problem].has_web_name,
            });
        if is_contradicted && !names_judge {
            let guess = &self.catalog[problem].name;
            return Err(Unplaced::new(guess, "its path and its comments name different problems"));
        }
        Ok(Placed { problem, basis })
    }

    fn by_comments(&self) -> Placement {
        let mut names: Vec<ProblemName> =
            self.comments.problems.iter().map(|name| self.with_sites(name)).collect();
        if names.iter().any(ProblemName::is_number) {
            names.retain(|name| name.is_number() || self.catalog.has(&name.key));
        }
        let Some(first) = names.first() else {
            return Err(Unplaced {
                guess: self.catalog.by_function(self.outline).map(|problem| problem.name.clone()),
                reason: "neither its path nor a comment names a problem".to_owned(),
            });
        };
        let problem = self.find(first)?;
        if names.iter().any(|name| self.find(name).ok() != Some(problem)) {
            let guess = &self.catalog[problem].name;
            return Err(Unplaced::new(guess, "its comments name several problems"));
        }
        Ok(Placed { problem, basis: Basis::Comment })
    }
}
