//! `cache`: where compiled programs and accepted results are kept, their size, and clearing them.

use anyhow::Result;

use super::say;
use crate::exit::Exit;
use crate::submission::cache::prune::EntryKind;
use crate::submission::cache::{self, prune};
use crate::text;

pub fn run(clean: bool) -> Result<Exit> {
    let limit = text::size(cache::size_limit()?);
    let Some(root) = cache::location() else {
        say(
            "There is no home folder, so nothing is kept; set GRIDJUDGE_CACHE to keep compiled programs.\n",
        )?;
        return Ok(Exit::OK);
    };
    let summary = |entries: &[prune::CacheEntry]| {
        let count = |kind| entries.iter().filter(|entry| entry.kind == kind).count();
        let mut items = text::counted(count(EntryKind::Built), "item");
        let results = count(EntryKind::Result);
        if results > 0 {
            items += &format!(" and {}", text::counted(results, "accepted result"));
        }
        let bytes = entries.iter().map(|entry| entry.size).sum();
        format!("{items}, {}", text::size(bytes))
    };
    say(&format!("{}\n", text::name(&root)))?;
    if cache::writable_location().is_none() {
        say(
            "It cannot be written, so nothing new is kept; set GRIDJUDGE_CACHE to another folder.\n",
        )?;
    }
    if clean {
        say(&format!("Removed {}\n", summary(&prune::prune(&root, 0))))?;
    }
    let left = prune::entries(&root);
    let why = if clean && !left.is_empty() {
        "; what is left is in use, or cannot be removed"
    } else {
        ""
    };
    say(&format!("Holds {} of at most {limit}{why}\n", summary(&left)))?;
    Ok(Exit::OK)
}
