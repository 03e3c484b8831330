//! What spreads: where it begins, where it goes, and who wins a tie with it.

use super::{misreads, programs};
use crate::maze::graph::NEVER;
use crate::maze::mistakes::facts::MazeFacts;
use crate::maze::mistakes::programs::MazeProgram;
use crate::maze::mistakes::programs::reading::Misreading;
use crate::maze::mistakes::{MazeMistake, MazeModels};
use crate::maze::{Graph, SpreadEffect, Symbol, Tile};
use crate::mistakes::require;

pub(super) const MISTAKES: &[MazeMistake] = &[
    MazeMistake {
        id: "walker-wins-ties",
        summary: "Lets the walker enter a cell at the same time as the hazard.",
        hint: "Spread the hazard first in each turn: the walker has to be there strictly earlier.",
        models: |facts| {
            require(effect(facts)? == SpreadEffect::Blocks, "a tie does not stop the walker")?;
            misreads(facts, |reading| {
                if let Some(spread) = &mut reading.rules.spread {
                    spread.effect = SpreadEffect::BlocksAfterTie;
                }
            })
        },
    },
    MazeMistake {
        id: "spread-a-step-early",
        summary: "Takes what spreads to reach each cell one turn before it does.",
        hint: "Count the walker's time and the spread's from the same number.",
        models: |facts| {
            effect(facts)?;
            with_times(facts, |graph| {
                retime(graph, |time| if time == NEVER { time } else { time.saturating_sub(1) });
            })
        },
    },
    MazeMistake {
        id: "unreached-is-time-zero",
        summary: "Takes a cell that the hazard never reaches to be lost from the start.",
        hint: "Give such cells an endless time, not 0 or -1: there may be no hazard, or walls may \
               shut it in.",
        models: |facts| {
            hazard(facts)?;
            with_times(facts, |graph| retime(graph, |time| if time == NEVER { 0 } else { time }))
        },
    },
    MazeMistake {
        id: "spread-stands-still",
        summary: "Leaves what should spread where it began.",
        hint: "Check that the spread is searched too, and that the walker's steps are tested \
               against its times.",
        models: |facts| {
            effect(facts)?;
            with_times(facts, |graph| retime(graph, |time| if time == 0 { 0 } else { NEVER }))
        },
    },
    MazeMistake {
        id: "one-hazard-only",
        summary: "Spreads from only the first or the last of the spread's sources.",
        hint: "Put all the sources in the queue at time 0: there may be any number.",
        models: |facts| {
            effect(facts)?;
            let sources = facts.count_of(facts.tiles().iter().filter(|tile| tile.starts_spread));
            require(*sources.end() > 1, "the spread has one source")?;
            let is_solid = |tile: &&Tile| !tile.can_be_entered() && tile.stops_spread;
            let wall = facts.tiles().iter().find(is_solid).map(Tile::symbol);
            let mut variants = Vec::new();
            for others in [facts.ground()?].into_iter().chain(wall) {
                for keeps_first in [false, true] {
                    variants.push(MazeProgram::misreading(facts, move |reading| {
                        keep_one_source(reading, keeps_first, others);
                    }));
                }
            }
            programs(facts, variants)
        },
    },
    MazeMistake {
        id: "spread-enters-shelter",
        summary: "Lets the hazard enter open cells that should stop it, such as the goal.",
        hint: "Give the hazard and the walker each its own test: different tiles stop them.",
        models: |facts| {
            let shelters = facts.tiles().iter().any(|tile| tile.stops_spread && !tile.is_closed());
            hazard(facts)?;
            require(shelters, "no open tile stops the hazard")?;
            misreads(facts, |reading| {
                reading.change_tiles(|tile| tile.stops_spread &= tile.is_closed());
            })
        },
    },
    MazeMistake {
        id: "spread-passes-walls",
        summary: "Lets what spreads pass through walls.",
        hint: "Find its times by a search that walls stop, and not by a distance.",
        models: |facts| {
            effect(facts)?;
            let walls = facts.tiles().iter().any(|tile| tile.stops_spread && tile.is_closed());
            require(walls, "no wall stops the spread")?;
            misreads(facts, |reading| {
                reading.change_tiles(|tile| tile.stops_spread &= !tile.is_closed());
            })
        },
    },
];

fn effect(facts: &MazeFacts) -> Result<SpreadEffect, String> {
    facts.rules().spread_effect().ok_or_else(|| "nothing spreads".to_owned())
}

fn hazard(facts: &MazeFacts) -> Result<(), String> {
    require(effect(facts)? != SpreadEffect::Opens, "what spreads is no hazard")
}

fn with_times(facts: &MazeFacts, prepare: fn(&mut Graph)) -> MazeModels {
    programs(facts, [MazeProgram { prepare, ..MazeProgram::right(facts) }])
}

/// Changes the spread's times, except on the starts and on the cells that it never enters, where
/// solutions do not look at them.
fn retime(graph: &mut Graph, change: fn(u32) -> u32) {
    let on_starts: Vec<u32> = graph.start_cells.iter().map(|&cell| graph.arrivals[cell]).collect();
    for (time, &symbol) in graph.arrivals.iter_mut().zip(&graph.instance.cells) {
        if graph.rules.legend.tile(symbol).is_some_and(|tile| !tile.stops_spread) {
            *time = change(*time);
        }
    }
    for (&cell, time) in graph.start_cells.iter().zip(on_starts) {
        graph.arrivals[cell] = time.max(graph.arrivals[cell]);
    }
}

/// Puts `others` in the place of all the spread's sources but one.
fn keep_one_source(reading: &mut Misreading, keeps_first: bool, others: Symbol) {
    reading.list_ends();
    let legend = &reading.rules.legend;
    let is_source = |cell: &&mut Symbol| legend.tile(**cell).is_some_and(|tile| tile.starts_spread);
    let mut sources = reading.instance.cells.iter_mut().filter(is_source);
    if keeps_first {
        sources.next();
    } else {
        sources.next_back();
    }
    sources.for_each(|cell| *cell = others);
}
