//! Keys: how they are picked up, what they open, and what the visited marks keep of them.

use super::{forgetting, misreads, programs, tie_breaks};
use crate::maze::mistakes::facts::MazeFacts;
use crate::maze::mistakes::programs::MazeProgram;
use crate::maze::mistakes::programs::reading::Misreading;
use crate::maze::mistakes::programs::search::MazeSearch;
use crate::maze::mistakes::{MazeMistake, MazeModel};
use crate::maze::{Answer, Graph, KeyNeed, State, Tile, TileKind};
use crate::mistakes::require;

pub(super) const MISTAKES: &[MazeMistake] = &[
    MazeMistake {
        id: "visited-forgets-keys",
        summary: "Visits a cell only once, whatever the walker has picked up.",
        hint: "Keep a mark for each cell and each set of keys: with a new key, the walker may \
               have to go back the way it came.",
        models: |facts| {
            has_keys(facts)?;
            programs(facts, forgetting(facts, |_, state| State { keys: 0, ..state }))
        },
    },
    MazeMistake {
        id: "keys-counted",
        summary: "Keeps in its visited marks how many keys are held, but not which.",
        hint: "Use a bit for each key: two walkers with as many keys can hold different ones.",
        models: |facts| {
            several_keys(facts)?;
            let counted = |_: &Graph, state: State| State {
                keys: (1 << state.keys.count_ones()) - 1,
                ..state
            };
            programs(facts, forgetting(facts, counted))
        },
    },
    MazeMistake {
        id: "keys-shared",
        summary: "Gives a key that one branch of the search picks up to all the others.",
        hint: "Carry a copy of the keys in each entry of the queue: they belong to one walk.",
        models: |facts| {
            has_keys(facts)?;
            let search = MazeSearch { shares_keys: true, ..MazeSearch::right(facts) };
            programs(facts, tie_breaks(facts, search))
        },
    },
    MazeMistake {
        id: "keys-used-up",
        summary: "Gives up a key on passing its door.",
        hint: "Keep the key: it opens its doors any number of times.",
        models: |facts| {
            has_doors(facts)?;
            let program = MazeProgram::stepping(facts, |graph, from, index| {
                let mut next = graph.step(from, index).ok()?;
                next.state.keys &= !graph.keys_opening(next.state.cell as usize);
                Some(next)
            });
            programs(facts, [program])
        },
    },
    MazeMistake {
        id: "keys-toggled",
        summary: "Loses a key that it holds on stepping on it again.",
        hint: "Set a key's bit with |, which leaves it set, and not with ^ or +.",
        models: |facts| {
            several_keys(facts)?;
            let program = MazeProgram::stepping(facts, |graph, from, index| {
                let mut next = graph.step(from, index).ok()?;
                next.state.keys = from.state.keys ^ graph.key_on(next.state.cell as usize);
                Some(next)
            });
            programs(facts, [program])
        },
    },
    MazeMistake {
        id: "last-key-missing",
        summary: "Does not recognise the last kind of key, or its door.",
        hint: "Let a range of letters include its last one: <= and not <.",
        models: |facts| {
            has_doors(facts)?;
            require(facts.rules().keys.len() > 1, "there is only one kind of key")?;
            let last = facts.rules().keys.len() - 1;
            let never_opens = MazeProgram::misreading(facts, move |reading| {
                reading.change_tiles(|tile| tile.opened_by.retain(|&key| key != last));
            });
            let always_open = MazeProgram::misreading(facts, move |reading| {
                open(reading, |tile| tile.opened_by == [last]);
            });
            programs(facts, [never_opens, always_open])
        },
    },
    MazeMistake {
        id: "any-key-opens",
        summary: "Opens every door with any key.",
        hint: "Test the bit of the door's own key, and not whether any bit is set.",
        models: |facts| {
            has_doors(facts)?;
            let keys = facts.rules().keys.len();
            let is_choosy = |tile: &Tile| (1..keys).contains(&tile.opened_by.len());
            require(facts.tiles().iter().any(is_choosy), "every key opens every door")?;
            let program = MazeProgram::misreading(facts, move |reading| {
                reading.change_tiles(|tile| {
                    if !tile.opened_by.is_empty() {
                        tile.opened_by = (0..keys).collect();
                    }
                });
            });
            programs(facts, [program])
        },
    },
    MazeMistake {
        id: "doors-ignored",
        summary: "Enters what a key opens without the key.",
        hint: "Test for the key before each such step. In C, & binds more loosely than ==.",
        models: |facts| {
            opens_something(facts)?;
            misreads(facts, |reading| open(reading, |tile| !tile.opened_by.is_empty()))
        },
    },
    MazeMistake {
        id: "keys-never-used",
        summary: "Never opens anything with a key.",
        hint: "Check that a key is picked up, kept and tested for: the way through what it opens \
               may be shorter, or the only one.",
        models: |facts| {
            opens_something(facts)?;
            misreads(facts, |reading| reading.change_tiles(|tile| tile.opened_by.clear()))
        },
    },
    MazeMistake {
        id: "item-always-fetched",
        summary: "Fetches the item even where the way without it is better.",
        hint: "Take the better of the ways with and without the item, which is optional.",
        models: |facts| {
            let keys = &facts.rules().keys;
            let is_one_item = keys.len() == 1 && keys[0].need == KeyNeed::Optional;
            require(is_one_item, "there is not just one optional item")?;
            facts.nearest_goal()?;
            let always = MazeProgram::misreading(facts, |reading| {
                reading.rules.keys[0].need = KeyNeed::One;
            });
            let fetching = always.clone();
            let if_it_can = MazeModel::new(facts, move |case, counter| {
                let outcome = fetching.run(case, counter)?;
                Some(if outcome.is(&Answer::NoPath) { case.right() } else { outcome })
            });
            Ok(vec![always.model(facts), if_it_can])
        },
    },
    MazeMistake {
        id: "needed-keys-ignored",
        summary: "Ends at the goal without all that it has to collect.",
        hint: "Count the goal only with every item that is required.",
        models: |facts| {
            require(facts.rules().goal_needs_key(), "the goal requires no key")?;
            let prepare = |graph: &mut Graph| graph.needed_keys = Some(0);
            programs(facts, [MazeProgram { prepare, ..MazeProgram::right(facts) }])
        },
    },
    MazeMistake {
        id: "start-not-reentered",
        summary: "Never enters the start's cell again.",
        hint: "Treat the start's mark as open ground: the way back from a key may cross it.",
        models: |facts| {
            let has_items = facts.rules().goal_needs_key();
            require(has_items || has_doors(facts).is_ok(), "no best walk returns to its start")?;
            require(*facts.start_count().end() == 1, "there may be several starts")?;
            let elsewhere = |graph: &Graph, _, to| !graph.start_cells.contains(&to);
            programs(facts, [MazeProgram::filtering(facts, elsewhere)])
        },
    },
];

fn has_keys(facts: &MazeFacts) -> Result<(), String> {
    require(!facts.rules().keys.is_empty(), "there are no keys")
}

fn several_keys(facts: &MazeFacts) -> Result<(), String> {
    has_keys(facts)?;
    let keys = &facts.rules().keys;
    require(keys.len() > 1 || keys[0].need == KeyNeed::All, "there is only one kind of key")
}

fn opens_something(facts: &MazeFacts) -> Result<(), String> {
    require(facts.tiles().iter().any(|tile| !tile.opened_by.is_empty()), "no key opens anything")
}

fn has_doors(facts: &MazeFacts) -> Result<(), String> {
    let is_door = |tile: &Tile| tile.kind == TileKind::Door && !tile.opened_by.is_empty();
    require(facts.tiles().iter().any(is_door), "there are no doors with keys")
}

/// Turns some of the tiles that keys open into ground.
fn open(reading: &mut Misreading, opens: impl Fn(&Tile) -> bool) {
    reading.change_tiles(|tile| {
        if opens(tile) {
            tile.kind = TileKind::Open;
            tile.spends = false;
        }
    });
}
