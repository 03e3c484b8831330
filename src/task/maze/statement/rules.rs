//! How a maze is walked and what is asked, in words.

use gridjudge_checker::maze::{
    AnswerKind, Counting, FirstHeading, Formula, KeyNeed, Offset, Place, Side, Span, SpreadEffect,
    Tile, TileCost, TileKind, TurnCosts,
};

use super::words::{Writer, distinct, list, paragraphs};
use crate::task::maze::is_named;
use crate::text::counted;

impl Writer<'_> {
    pub fn rules(&self) -> String {
        paragraphs([
            self.board(),
            self.walk(),
            self.costs(),
            self.budget(),
            self.turning(),
            self.keys(),
            self.spread(),
            self.question(),
        ])
    }

    fn board(&self) -> Vec<String> {
        let shape = if self.has_layers() { "a stack of layers, each a grid" } else { "a grid" };
        if !self.problem.input.has_map() {
            return vec![format!("The board is {shape} of open cells.")];
        }
        let mut text = vec![format!("The board is {shape} of cells.")];
        let kinds = [
            ("open", self.tiles(|tile| !tile.is_closed())),
            ("a wall", self.tiles(|tile| tile.kind == TileKind::Wall)),
            ("a door", self.tiles(|tile| tile.kind == TileKind::Door)),
        ];
        if self.tiles(Tile::is_closed).is_none() {
            text.extend(self.tiles(|_| true).map(|tiles| format!("Each holds {tiles}.")));
            return text;
        }
        for (kind, tiles) in kinds {
            text.extend(tiles.map(|tiles| format!("A cell that holds {tiles} is {kind}.")));
        }
        let opens = |tile: &Tile| {
            tile.is_closed() && (tile.spends || tile.waits_for_spread || !tile.opened_by.is_empty())
        };
        let exception = if self.tiles(opens).is_some() { ", except as said below" } else { "" };
        text.push(format!("A walk starts on an open cell and enters only open cells{exception}."));
        text
    }

    fn walk(&self) -> Vec<String> {
        let rules = &self.problem.rules;
        let guarantees = &self.problem.guarantees;
        let is_one = |span: &Span| span.most == Formula::Number(1);
        let mut text = vec![format!(
            "A walk starts on {}.",
            self.place(&rules.starts, "start", is_one(&guarantees.given_starts))
        )];
        if rules.question.kind != AnswerKind::Table {
            let goals = self.place(&rules.goals, "goal", is_one(&guarantees.given_goals));
            let subject = if goals.starts_with("the ") { "The" } else { "A" };
            text.push(format!("{subject} goal is {goals}."));
        }
        let offsets: Vec<Offset> = rules.moves.iter().map(|step| step.offset).collect();
        text.push(format!("A move goes {}, and never leaves the board.", steps(&offsets)));
        if offsets.iter().any(|offset| !is_named(*offset)) {
            text.push("Only the cell on which it lands matters, not those between.".to_owned());
        } else if offsets.iter().any(|offset| offset.rows != 0 && offset.cols != 0) {
            text.push("A diagonal move needs only the cell on which it lands.".to_owned());
        }
        text
    }

    fn place(&self, place: &Place, end: &str, is_one_given: bool) -> String {
        let of_layer = |layer: &str| match self.has_layers() {
            true => format!(" of {layer} layer"),
            false => String::new(),
        };
        let border = format!("any cell in the first or last row or column{}", of_layer("any"));
        match place {
            Place::TopLeft => format!("the top left cell{}", of_layer("the first")),
            Place::TopRight => format!("the top right cell{}", of_layer("the first")),
            Place::BottomLeft => format!("the bottom left cell{}", of_layer("the last")),
            Place::BottomRight => format!("the bottom right cell{}", of_layer("the last")),
            Place::Symbols(symbols) => {
                let tiles = symbols.iter().filter_map(|&one| self.problem.rules.legend.tile(one));
                let most = tiles.fold(0_usize, |most, tile| most.saturating_add(*tile.count.end()));
                let names: Vec<String> = symbols.iter().map(|&one| self.symbol(one)).collect();
                let article = if most == 1 { "the" } else { "any" };
                format!("{article} cell that holds {}", list(&names, "or"))
            }
            Place::First(mark) => format!("the first {} in reading order", self.symbol(*mark)),
            Place::Last(mark) => format!("the last {} in reading order", self.symbol(*mark)),
            Place::Given if is_one_given => format!("the cell that the input gives as the {end}"),
            Place::Given => format!("any cell that the input lists as a {end}"),
            Place::Side(side) => {
                let side = match side {
                    Side::Top => "first row",
                    Side::Bottom => "last row",
                    Side::Left => "first column",
                    _ => "last column",
                };
                format!("any cell in the {side}{}", of_layer("any"))
            }
            Place::Border => border,
            Place::BorderButStart => format!("{border} that is not a start"),
            _ => "any cell".to_owned(),
        }
    }

    fn costs(&self) -> Vec<String> {
        let rules = &self.problem.rules;
        let mut text = Vec::new();
        let move_costs = distinct(rules.moves.iter().map(|step| step.cost));
        for &cost in &move_costs {
            let moves = rules.moves.iter().filter(|step| step.cost == cost);
            let offsets: Vec<Offset> = moves.map(|step| step.offset).collect();
            text.push(match move_costs.len() {
                1 if cost == 0 => "A move itself costs nothing.".to_owned(),
                1 => format!("Each move costs {cost}."),
                _ => format!("A move that goes {} costs {cost}.", steps(&offsets)),
            });
        }
        let tile_costs = distinct(rules.legend.tiles().iter().map(|tile| tile.cost));
        for &cost in tile_costs.iter().filter(|&&cost| cost != TileCost::Fixed(0)) {
            let amount = match cost {
                TileCost::Fixed(cost) => cost.to_string(),
                _ => "that cell's number".to_owned(),
            };
            let cell = self.cell(|tile| tile.cost == cost);
            text.extend(cell.map(|cell| format!("Entering {cell} adds {amount} to the cost.")));
        }
        match rules.question.counting {
            Counting::Cells => text.push("The cell on which a walk starts counts 1 too.".into()),
            _ if tile_costs == [TileCost::Fixed(0)] => {}
            Counting::Values => {
                text.push("The cell on which a walk starts counts as entered.".into());
            }
            _ => text.push("The cell on which a walk starts adds nothing.".into()),
        }
        match rules.question.offset {
            0 => {}
            more @ 1.. => text.push(format!("In the end, {more} is added to a walk's cost.")),
            less => text.push(format!("In the end, {} is taken off a walk's cost.", -less)),
        }
        text
    }

    fn budget(&self) -> Vec<String> {
        let rules = &self.problem.rules;
        let Some(budget) = rules.budget else { return Vec::new() };
        let mut text =
            vec![format!("A walk has a budget of {}, and need not use it.", self.amount(budget))];
        if let Some(cell) = self.cell(|tile| tile.spends && tile.is_closed()) {
            text.push(format!("It may enter {cell}, which takes 1 from the budget each time."));
        }
        if let Some(cell) = self.cell(|tile| tile.spends && !tile.is_closed()) {
            text.push(format!("Entering {cell} takes 1 from the budget each time."));
        }
        let spending = rules.moves.iter().filter(|step| step.spends);
        let offsets: Vec<Offset> = spending.map(|step| step.offset).collect();
        if !offsets.is_empty() {
            let also = if text.len() > 1 { ", on top of what its cell takes" } else { "" };
            text.push(format!(
                "A move that goes {} takes 1 from the budget{also}.",
                steps(&offsets)
            ));
        }
        let moves = &rules.moves;
        if moves.iter().any(|step| !step.spends && offsets.contains(&step.offset)) {
            text.push("Where two moves go the same way, the walk chooses between them.".into());
        }
        text
    }

    fn turning(&self) -> Vec<String> {
        let rules = &self.problem.rules;
        let Some(turning) = &rules.turning else { return Vec::new() };
        let mut text = vec![
            "A walk's heading is the direction of its last move.".to_owned(),
            "A move goes straight on if it has that direction, reverses if it has the opposite one, and turns otherwise."
                .to_owned(),
        ];
        let all = distinct(rules.legend.tiles().iter().map(|tile| tile.turns));
        for &turns in all.iter().filter(|&&turns| turns != TurnCosts::FREE) {
            let cell = self.cell(|tile| tile.turns == turns);
            text.extend(cell.map(|cell| format!("On leaving {cell}, {}.", turn_costs(turns))));
        }
        text.push(match &turning.first {
            FirstHeading::Fixed(heading) => {
                format!("Before the first move, the heading is {}.", direction(*heading))
            }
            FirstHeading::Given { parameter, first_number, headings } => {
                let numbered = (*first_number..).zip(headings);
                let named: Vec<String> = numbered
                    .map(|(number, &heading)| format!("{number} for {}", direction(heading)))
                    .collect();
                format!(
                    "Before the first move, the heading is {}: {}.",
                    self.code(&self.problem.parameters[*parameter].name),
                    list(&named, "and")
                )
            }
            _ => "The first move may have any direction, and pays nothing for it.".to_owned(),
        });
        if turning.least_run > 1 {
            text.push(format!(
                "Once it has moved, a walk makes at least {} moves in a row in one direction before it changes direction or ends.",
                turning.least_run
            ));
        }
        text.extend(turning.longest_run.map(|longest| {
            let moves = counted(longest as usize, "move");
            format!("A walk makes at most {moves} in a row in one direction.")
        }));
        text
    }

    fn keys(&self) -> Vec<String> {
        let rules = &self.problem.rules;
        let marks: Vec<String> = rules.keys.iter().map(|key| self.symbol(key.mark)).collect();
        if marks.is_empty() {
            return Vec::new();
        }
        let mut text = vec![format!(
            "A walk that stands on {} picks up that key, and keeps it.",
            list(&marks, "or")
        )];
        text.extend([false, true].into_iter().filter_map(|spares| self.doors(spares)));
        let needed = |need| {
            let keys = rules.keys.iter().zip(&marks).filter(|(key, _)| key.need == need);
            Some(keys.map(|(_, mark)| mark).collect::<Vec<_>>()).filter(|marks| !marks.is_empty())
        };
        text.extend(
            needed(KeyNeed::One)
                .map(|marks| format!("It may end only once it has {}.", list(&marks, "and"))),
        );
        text.extend(needed(KeyNeed::All).map(|marks| {
            format!(
                "It may end only once it has stood on every cell that holds {}.",
                list(&marks, "or")
            )
        }));
        if rules.keys.iter().any(|key| key.need != KeyNeed::Optional) {
            text.push("It may pass through a goal before that.".to_owned());
        }
        text
    }

    /// What the keys open, of those that spare the budget or of the others.
    fn doors(&self, spares_budget: bool) -> Option<String> {
        let mut clauses = Vec::new();
        for (index, key) in self.problem.rules.keys.iter().enumerate() {
            let opens = |tile: &Tile| tile.opened_by.contains(&index);
            if self.tiles(|tile| opens(tile) && tile.spends).is_some() != spares_budget {
                continue;
            }
            let mark = self.symbol(key.mark);
            clauses.extend(self.tiles(opens).map(|tiles| format!("{mark} opens {tiles}")));
        }
        let spared = if spares_budget { " without using the budget" } else { "" };
        (!clauses.is_empty()).then(|| {
            format!("With a key it may enter what that opens{spared}: {}.", list(&clauses, "and"))
        })
    }

    fn spread(&self) -> Vec<String> {
        let Some(spread) = &self.problem.rules.spread else { return Vec::new() };
        let name = if spread.effect == SpreadEffect::Opens { "thaw" } else { "hazard" };
        let sources = self.tiles(|tile| tile.starts_spread).unwrap_or_default();
        let mut text = vec![
            format!("At time 0, a {name} is on every cell that holds {sources}."),
            format!(
                "In each unit of time it spreads {} from every cell that it is on, and it never leaves a cell.",
                steps(&spread.moves)
            ),
        ];
        let stops = self.cell(|tile| tile.stops_spread && !tile.starts_spread);
        text.extend(stops.map(|cell| format!("It never enters {cell}.")));
        text.push(
            match self.problem.rules.question.counting {
                Counting::Cells => "A walk's time is its cost so far, without the 1 for its start.",
                _ => "A walk's time is its cost so far.",
            }
            .to_owned(),
        );
        text.push(match spread.effect {
            SpreadEffect::Blocks => {
                "It must be on each of its cells strictly before the hazard is.".to_owned()
            }
            SpreadEffect::BlocksAfterTie => {
                "It must be on each of its cells before the hazard is, or at the same time."
                    .to_owned()
            }
            _ => format!(
                "It may enter a cell that holds {} once the thaw is there, and waits for that: its cost on that cell rises to the thaw's time, if it is less.",
                self.tiles(|tile| tile.waits_for_spread).unwrap_or_default()
            ),
        });
        text
    }

    fn question(&self) -> Vec<String> {
        let distance = "A cell's distance is the least cost of a walk that ends on it.";
        let sentences: &[&str] = match self.problem.rules.question.kind {
            AnswerKind::Farthest => &[distance, "Find the greatest distance of an open goal."],
            AnswerKind::FarthestReached => {
                &[distance, "Find the greatest distance of an open goal that can be reached."]
            }
            AnswerKind::Table => &[distance, "Find the distance of every cell."],
            AnswerKind::List => &[distance, "Find the distance of each goal."],
            AnswerKind::YesOrNo => &["Find whether a walk can end on a goal."],
            AnswerKind::ShortestPath => &["Find a walk of the least cost that ends on a goal."],
            AnswerKind::AnyPath => &["Find any walk that ends on a goal."],
            _ => &["Find the least cost of a walk that ends on a goal."],
        };
        sentences.iter().map(|&sentence| sentence.to_owned()).collect()
    }
}

fn turn_costs(turns: TurnCosts) -> String {
    let changes = [
        ("going straight on", turns.straight),
        ("turning", turns.turn),
        ("reversing", turns.reverse),
    ];
    let clauses = changes.map(|(change, cost)| match cost {
        None => format!("{change} is not allowed"),
        Some(0) => format!("{change} adds nothing"),
        Some(cost) => format!("{change} adds {cost} to the cost"),
    });
    list(&clauses, "and")
}

/// Where moves with these offsets go, such as "one cell up or left, or as a knight does in chess".
fn steps(offsets: &[Offset]) -> String {
    let mut offsets = distinct(offsets.iter().copied());
    let mut take_all = |is_member: fn(&Offset) -> bool, count: usize| {
        let has_all = offsets.iter().filter(|offset| is_member(offset)).count() == count;
        offsets.retain(|offset| !(has_all && is_member(offset)));
        has_all
    };
    let is_knight = take_all(|by| by.layers == 0 && (by.rows * by.cols).abs() == 2, 8);
    let is_diagonal = take_all(|by| by.layers == 0 && (by.rows * by.cols).abs() == 1, 4);
    let named = Offset::NAMED.iter().map(|(_, offset)| *offset);
    let (flat, layered): (Vec<Offset>, Vec<Offset>) =
        named.filter(|offset| offsets.contains(offset)).partition(|offset| offset.layers == 0);
    let mut near: Vec<String> = flat.into_iter().map(direction).collect();
    near.extend(is_diagonal.then(|| "diagonally".to_owned()));
    let mut ways = Vec::new();
    ways.extend((!near.is_empty()).then(|| format!("one cell {}", list(&near, "or"))));
    ways.extend(layered.into_iter().map(direction));
    ways.extend(is_knight.then(|| "as a knight does in chess".to_owned()));
    ways.extend(offsets.into_iter().filter(|offset| !is_named(*offset)).map(direction));
    ways.join(", or ")
}

/// "up", or "2 rows up and 1 column left".
pub fn direction(offset: Offset) -> String {
    match offset {
        Offset { layers: -1, rows: 0, cols: 0, .. } => "to the previous layer".to_owned(),
        Offset { layers: 1, rows: 0, cols: 0, .. } => "to the next layer".to_owned(),
        _ if is_named(offset) => offset.to_string(),
        Offset { layers, rows, cols, .. } => {
            let axes = [
                (layers, "layer", "back", "on"),
                (rows, "row", "up", "down"),
                (cols, "column", "left", "right"),
            ];
            let moved = axes.into_iter().filter(|(change, ..)| *change != 0);
            let parts: Vec<String> = moved
                .map(|(change, unit, back, on)| {
                    let way = if change < 0 { back } else { on };
                    format!("{} {way}", counted(change.unsigned_abs() as usize, unit))
                })
                .collect();
            list(&parts, "and")
        }
    }
}
