//! Gives an instance a path, by the rules themselves: it digs where a walker would least need to.

use gridjudge_checker::maze::{
    Amount, AnswerKind, Counting, FirstHeading, Instance, KeyNeed, Legend, MazeRules, Place, Proof,
    Symbol, Tile, TileCost, TileKind, Visit, prove,
};

use super::hazard::move_hazards_away;
use super::{arrange, given_mut};
use crate::maze::palette::{EndRole, Palette, has_hazard, marks};
use crate::rng::Rng;

/// What the digger pays for a wall. A turn that needs another tile costs it 1.
const DIGGING: u32 = 8;
/// Stands for a border that must stay walled. No map can hold it.
const BEDROCK: Symbol = Symbol::of_char('\n');

/// A legal instance with a path, from one that is legal but for that.
pub(in crate::maze) fn connect(
    palette: &Palette,
    mut instance: Instance,
    rng: &mut Rng,
) -> Option<Instance> {
    let rounds = if instance.cells.len() > 100_000 { 4 } else { 10 };
    for round in 0..rounds {
        let proof = prove(palette.rules, &instance).ok()?;
        if proof.has_path() {
            return Some(instance);
        }
        let is_cut_off =
            |&goal: &usize| proof.cost_at(goal).is_none() && !proof.graph().is_closed(goal);
        let cut_off: Vec<usize> =
            proof.graph().goals().iter().copied().filter(is_cut_off).collect();
        let mut next = instance.clone();
        let mut route = Vec::new();
        if needs_every_goal(palette.rules) && round % 2 == 1 {
            drop_goals(palette, &proof, &cut_off, &mut next, rng);
        } else {
            supply_missing(palette, &mut next, rng);
            if round >= rounds / 2 {
                loosen_parameters(palette, &mut next, rng);
            }
            route = clear_way(palette, &mut next, &cut_off, rng)?;
        }
        instance = arrange(palette, next, &route, rng).unwrap_or(instance);
    }
    prove(palette.rules, &instance).ok()?.has_path().then_some(instance)
}

fn needs_every_goal(rules: &MazeRules) -> bool {
    rules.question.kind.asks_of_each_goal() && rules.question.kind != AnswerKind::FarthestReached
}

/// Walls in the goals that are cut off, or where they are given, moves them.
fn drop_goals(
    palette: &Palette,
    proof: &Proof,
    cut_off: &[usize],
    next: &mut Instance,
    rng: &mut Rng,
) {
    let reached: Vec<usize> =
        (0..next.cells.len()).filter(|&cell| proof.cost_at(cell).is_some()).collect();
    if reached.is_empty() {
        return;
    }
    if palette.rules.goals == Place::Given {
        let lost = next.given_goals.iter_mut().filter(|goal| proof.cost_at(**goal).is_none());
        lost.for_each(|goal| *goal = rng.pick(&reached));
    } else {
        cut_off.iter().for_each(|&goal| next.cells[goal] = palette.wall);
    }
}

/// Adds a start, a goal or a needed key where the map has none.
fn supply_missing(palette: &Palette, instance: &mut Instance, rng: &mut Rng) {
    let rules = palette.rules;
    let keys = rules.keys.iter().filter(|key| key.need == KeyNeed::One);
    let keys = keys.map(|key| std::slice::from_ref(&key.mark));
    for marks in [marks(&rules.starts), marks(&rules.goals)].into_iter().chain(keys) {
        if !marks.is_empty() && !instance.cells.iter().any(|symbol| marks.contains(symbol)) {
            let cell = rng.below(instance.cells.len());
            instance.cells[cell] = rng.pick(marks);
        }
    }
    for role in [EndRole::Start, EndRole::Goal] {
        let cell = rng.below(instance.cells.len());
        let ends = given_mut(instance, role);
        if *palette.place(role) == Place::Given && ends.is_empty() {
            ends.push(cell);
        }
    }
}

/// The whole budget, and another first heading.
fn loosen_parameters(palette: &Palette, instance: &mut Instance, rng: &mut Rng) {
    if let Some(budget @ Amount::Parameter(index)) = palette.rules.budget {
        instance.parameters[index] = palette.range(budget, instance.extent).1;
    }
    let first = palette.rules.turning.as_ref().map(|turning| &turning.first);
    if let Some(&FirstHeading::Given { parameter, .. }) = first {
        let (least, most) = palette.range(Amount::Parameter(parameter), instance.extent);
        instance.parameters[parameter] = rng.integer(least, most);
    }
}

/// Digs to the goal and moves the hazard away, or moves the ends if no digging would do. Returns
/// the cells of the way.
fn clear_way(
    palette: &Palette,
    instance: &mut Instance,
    cut_off: &[usize],
    rng: &mut Rng,
) -> Option<Vec<usize>> {
    let rules = digger_rules(palette);
    let mut plan = instance.clone();
    if palette.problem.guarantees.has_walled_border {
        let border = (0..plan.cells.len()).filter(|&cell| instance.extent.is_on_border(cell));
        border.for_each(|cell| plan.cells[cell] = BEDROCK);
    }
    let proof = prove(&rules, &plan).ok()?;
    let goals = match needs_every_goal(palette.rules) && !cut_off.is_empty() {
        true => rng.sample(cut_off.to_vec(), 4),
        false => Vec::from_iter(proof.deciding_goal()),
    };
    let routes: Vec<Vec<Visit>> =
        goals.into_iter().filter_map(|goal| proof.route_to(goal)).collect();
    if routes.is_empty() {
        move_ends(palette, &proof, instance, rng);
    }
    routes.iter().for_each(|route| dig(palette, route, instance));
    if has_hazard(palette.rules) && !routes.is_empty() {
        return Some(move_hazards_away(palette, instance, rng));
    }
    Some(routes.iter().flatten().map(|visit| visit.state.cell as usize).collect())
}

/// The rules of a walker that may enter every tile, and pays only for what must be repainted.
fn digger_rules(palette: &Palette) -> MazeRules {
    let mut rules = palette.rules.clone();
    let free = |cost: Option<u32>| cost.map(|_| 0);
    let dug = |tile: &Tile| {
        let is_obstacle =
            tile.is_closed() || tile.spends || palette.hazard() == Some(tile.symbol());
        let mut turns = if is_obstacle { palette.grounds[0].turns } else { tile.turns };
        let may_change = is_obstacle || palette.is_ground(tile.symbol());
        turns.straight = free(turns.straight);
        turns.reverse = free(turns.reverse);
        turns.turn = free(turns.turn).or(junction(palette).filter(|_| may_change).map(|_| 1));
        let mut dug = Tile::new(tile.symbol(), TileKind::Open);
        dug.symbols = tile.symbols.clone();
        dug.cost = TileCost::Fixed(if is_obstacle { DIGGING } else { 0 });
        dug.turns = turns;
        dug
    };
    let tiles = rules.legend.tiles().iter().map(dug);
    rules.legend = Legend::new(tiles.chain([Tile::new(BEDROCK, TileKind::Wall)]).collect());
    rules.moves.iter_mut().for_each(|step| step.cost = 0);
    rules.budget = rules.budget.filter(|_| rules.moves.iter().any(|step| step.spends));
    rules.keys.retain(|key| key.need != KeyNeed::Optional);
    rules.spread = None;
    rules.question.kind = AnswerKind::Least;
    rules.question.counting = Counting::Values;
    rules
}

/// Ground on which a walker may turn.
fn junction(palette: &Palette) -> Option<Symbol> {
    let is_special = |tile: &Tile| {
        let ends = marks(&palette.rules.starts).iter().chain(marks(&palette.rules.goals));
        tile.is_closed()
            || tile.starts_spread
            || ends.clone().any(|mark| tile.symbols.contains(mark))
    };
    let others = palette.rules.legend.tiles().iter().filter(|tile| !is_special(tile));
    palette
        .grounds
        .iter()
        .copied()
        .chain(others)
        .find(|tile| tile.turns.turn.is_some())
        .map(Tile::symbol)
}

/// Opens the route, but for the last walls, which the budget pays for.
fn dig(palette: &Palette, route: &[Visit], instance: &mut Instance) {
    let rules = palette.rules;
    let budget = rules.budget.map_or(0, |budget| budget.of(instance));
    let mut spare = budget - route.last().map_or(0, |last| i64::from(last.state.spent));
    for (index, visit) in route.iter().enumerate().rev() {
        let symbol = &mut instance.cells[visit.state.cell as usize];
        let Some(tile) = rules.legend.tile(*symbol) else { continue };
        if tile.spends && spare > 0 && index > 0 {
            spare -= 1;
        } else if tile.is_closed() || tile.spends || palette.hazard() == Some(*symbol) {
            *symbol = palette.ground;
        }
        let heading = visit.state.heading;
        let turns =
            route.get(index + 1).is_some_and(|next| heading != 0 && next.state.heading != heading);
        let bans_turn = rules.legend.tile(*symbol).is_some_and(|tile| tile.turns.turn.is_none());
        if turns && bans_turn {
            *symbol = junction(palette).unwrap_or(*symbol);
        }
    }
}

/// Moves the goal and the needed keys to where the digger got, and at times the start anywhere.
fn move_ends(palette: &Palette, digger: &Proof, instance: &mut Instance, rng: &mut Rng) {
    let rules = palette.rules;
    let all = 0..instance.cells.len();
    let starts = instance.starts(rules);
    let is_free = |cell: &usize| digger.is_entered(*cell) && !starts.contains(cell);
    let entered: Vec<usize> = all.clone().filter(is_free).collect();
    let keys = rules.keys.iter().filter(|key| key.need != KeyNeed::Optional).map(|key| key.mark);
    let wanted: Vec<Symbol> = keys.chain(marks(&rules.goals).iter().copied()).collect();
    if !entered.is_empty() {
        instance.given_goals.iter_mut().for_each(|goal| *goal = rng.pick(&entered));
        for cell in all.clone().filter(|cell| !starts.contains(cell)) {
            if wanted.contains(&instance.cells[cell]) {
                instance.cells.swap(cell, rng.pick(&entered));
            }
        }
    }
    let is_stuck = entered.is_empty() || !palette.is_movable(EndRole::Goal) || rng.chance(30);
    if let Some(&start) = starts.first().filter(|_| is_stuck && palette.is_movable(EndRole::Start))
    {
        let anywhere = rng.below(all.end);
        let cell = rng.pick(&[0, all.end - 1, anywhere, anywhere]);
        match instance.given_starts.first_mut() {
            Some(given) => *given = cell,
            None => instance.cells.swap(start, cell),
        }
    }
}
