//! Reads the keys: what each opens, and whether the goal needs it.

use super::tables::{Named, Setting};
use super::tiles::{self, TileList, name_of};
use super::values::{self, OrRefused, refuse, setting_at};
use crate::maze::{Key, KeyNeed};

const NEEDS: [(&str, KeyNeed); 2] =
    [("goal-needs-one", KeyNeed::One), ("goal-needs-all", KeyNeed::All)];
const OTHER_VALUES: &str = "\"walls\", \"doors\", \"goal-needs-one\", \"goal-needs-all\", or ";

/// Also tells the tiles which keys open them.
pub fn read(table: &Named<Setting>, list: &mut TileList) -> OrRefused<Vec<Key>> {
    let mut keys: Vec<Key> = Vec::new();
    for (name, effects) in values::in_order(table) {
        let mut marks =
            list.single_symbols(&setting_at(name.span(), name.get_ref().clone()), "")?;
        // Ranges pair off by their symbols, whatever the order of [tiles].
        marks.sort_by_key(|&mark| list.tiles[mark].symbol());
        for (rank, &index) in marks.iter().enumerate() {
            let mark = list.tiles[index].symbol();
            if keys.iter().any(|key| key.mark == mark) {
                let remedy = "give it once, with a list of all that it does";
                return refuse(name, format!("the key {mark:?} is given twice"), remedy);
            }
            if list.tiles[index].is_closed() {
                let cause = format!("the key {mark:?} is a wall or a door");
                return refuse(name, cause, "write `key = \"door\"`, and make the key a \"mark\"");
            }
            let mut need = KeyNeed::Optional;
            let mut opens = Vec::new();
            for effect in values::items(effects) {
                match values::meaning_of(effect.get_ref(), &NEEDS) {
                    Some(_) if need != KeyNeed::Optional => {
                        return refuse(&effect, "the goal's need is given twice", "choose one");
                    }
                    Some(named) => need = named,
                    None => opens.extend(doors(&effect, list, rank, marks.len())?),
                }
            }
            if need == KeyNeed::Optional && opens.is_empty() {
                let remedy = format!("write {OTHER_VALUES}the symbol of a door");
                return refuse(effects, format!("the key {mark:?} does nothing"), remedy);
            }
            opens.sort_unstable();
            opens.dedup();
            opens.iter().for_each(|&door| list.tiles[door].opened_by.push(keys.len()));
            keys.push(Key { mark, need });
        }
    }
    Ok(keys)
}

/// What the key at `rank` among `keys` opens. A range of keys pairs off with a range of doors.
fn doors(effect: &Setting, list: &TileList, rank: usize, keys: usize) -> OrRefused<Vec<usize>> {
    let mut doors = list.named_or(effect, OTHER_VALUES)?;
    let mut named = doors.iter().map(|&door| &list.tiles[door]);
    if let Some(tile) = named.find(|tile| !tile.is_closed() && !tile.spends) {
        let cause = format!("`{}` is not closed, so no key opens it", name_of(tile));
        return refuse(effect, cause, "make it a \"door\" in [tiles]");
    }
    let is_range = effect.get_ref().as_str().and_then(tiles::symbols).is_some() && doors.len() > 1;
    if keys == 1 || !is_range {
        return Ok(doors);
    }
    if doors.len() != keys {
        let cause = format!("{keys} keys cannot pair off with {} doors", doors.len());
        return refuse(effect, cause, "make the ranges equally long, or give each key a line");
    }
    doors.sort_by_key(|&door| list.tiles[door].symbol());
    Ok(vec![doors[rank]])
}
