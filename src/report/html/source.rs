//! The user's own files on a page, numbered, with the located lines marked.

use std::ops::Range;

use maud::{Markup, html};

use super::submission::PageRoom;
use crate::report::SubmissionResult;
use crate::submission::OwnSource;
use crate::text;

/// Of one submission's files together.
pub const MOST_BYTES: usize = 256 << 10;
/// Of one line, in a listing and in an excerpt.
const WIDEST: usize = 500;
const WIDEST_IN_EXCERPT: usize = 200;
const LINES_AROUND: usize = 3;
/// What a line's tags add to it.
const TAG_BYTES: usize = "<li></li>".len();

/// About the bytes that these files take on a page.
pub fn size(sources: &[OwnSource]) -> usize {
    sources.iter().flat_map(|source| source.text.lines()).map(line_size).sum()
}

fn line_size(line: &str) -> usize {
    line.len().min(WIDEST) + TAG_BYTES
}

/// The most that any one may take, if all are to fit `total`. What the small leave goes to the large.
pub fn fair_share(mut sizes: Vec<usize>, mut total: usize) -> usize {
    sizes.sort_unstable();
    for (index, &size) in sizes.iter().enumerate() {
        let share = total / (sizes.len() - index);
        if size > share {
            return share.min(MOST_BYTES);
        }
        total -= size;
    }
    MOST_BYTES
}

/// Each of its files, under the name that `label` makes of its path.
pub fn listings(one: &SubmissionResult, room: &PageRoom, label: impl Fn(&str) -> &str) -> Markup {
    let sizes = one.sources.iter().map(|source| size(std::slice::from_ref(source))).collect();
    let most = fair_share(sizes, room.source_bytes);
    let located = || one.locations.edit.iter().chain(&one.locations.failure);
    html! {
        @for source in &one.sources {
            @let marked: Vec<usize> = located().filter(|at| at.file == source.path).map(|at| at.line).collect();
            @let lines: Vec<&str> = source.text.lines().collect();
            @let shown = fitting(&lines, marked.first().map_or(0, |line| line.saturating_sub(1)), most);
            details open[room.is_unfolded] {
                summary {
                    "Source: " (label(&source.path)) ", "
                    @if shown.len() < lines.len() { "lines " (shown.start + 1) " to " (shown.end) " of " (lines.len()) }
                    @else { (text::counted(lines.len(), "line")) }
                }
                (numbered(&lines, shown, &marked, WIDEST))
            }
        }
    }
}

/// A few numbered lines, with `line` marked.
pub fn around(source: &OwnSource, line: usize) -> Markup {
    let lines: Vec<&str> = source.text.lines().take(line + LINES_AROUND).collect();
    numbered(&lines, line.saturating_sub(LINES_AROUND + 1)..lines.len(), &[line], WIDEST_IN_EXCERPT)
}

/// The lines around index `centre` that take at most `most` bytes, and always that one.
fn fitting(lines: &[&str], centre: usize, most: usize) -> Range<usize> {
    let centre = centre.min(lines.len().saturating_sub(1));
    let mut shown = centre..(centre + 1).min(lines.len());
    let mut used: usize = lines[shown.clone()].iter().copied().map(line_size).sum();
    while shown.len() < lines.len() {
        let goes_up = shown.end == lines.len()
            || (shown.start > 0 && centre - shown.start < shown.end - centre);
        used += line_size(lines[if goes_up { shown.start - 1 } else { shown.end }]);
        if used > most {
            break;
        }
        shown = if goes_up { shown.start - 1..shown.end } else { shown.start..shown.end + 1 };
    }
    shown
}

/// `shown` counts from 0, and `marked` from 1.
fn numbered(lines: &[&str], shown: Range<usize>, marked: &[usize], width: usize) -> Markup {
    let plain = |line: &str| text::source_line(line, width);
    html! {
        ol.source start=(shown.start + 1) {
            @for index in shown {
                @if marked.contains(&(index + 1)) { li.marked { mark { (plain(lines[index])) } } }
                @else { li { (plain(lines[index])) } }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_large_share_what_the_small_leave() {
        assert_eq!(fair_share(vec![900, 10, 500, 30], 240), 100);
        assert_eq!(fair_share(vec![10, 20], 240), MOST_BYTES);
    }

    #[test]
    fn a_long_source_is_cut_around_its_marked_line() {
        let lines = ["x"; 100];
        assert_eq!(fitting(&lines, 50, 50), 48..53);
        assert_eq!(fitting(&lines, 0, 50), 0..5);
        assert_eq!(fitting(&lines, 400, 50), 95..100);
        assert_eq!(fitting(&lines, 7, 0), 7..8);
        assert_eq!(fitting(&lines, 7, 1000), 0..100);
        assert_eq!(fitting(&[], 0, 50), 0..0);
    }
}
