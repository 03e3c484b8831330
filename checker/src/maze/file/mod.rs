//! Reads a maze's problem file, and refuses one whose keys cannot all hold.

mod budget;
mod checks;
mod ends;
mod formula;
mod input;
mod keys;
mod lines;
mod map;
mod moves;
mod narrow;
mod output;
mod parameters;
mod path;
mod question;
mod quotes;
mod spread;
mod tables;
mod template;
#[cfg(test)]
mod tests;
mod texts;
mod tiles;
mod turns;
mod values;

use checks::Draft;
use ends::WalkEnds;
use lines::Template;
use moves::MoveReader;
use parameters::ParameterList;
use tables::MazeFile;
use tiles::TileList;
use values::{OrRefused, RefusedKey, refuse};

use super::{CaseCount, Legend, MazeProblem, MazeRules};
use crate::problem::Limits;
use crate::problem::source::{ProblemText, Version};
use crate::{MAX_CELLS, TextError, toml_file};

const SCHEMA: i64 = 2;
const DEFAULT_MAX_CASES: usize = 100;

impl MazeProblem {
    /// Reads a problem file of schema 2 whose `kind` is "maze", or that has none.
    pub fn parse(bytes: &[u8]) -> Result<Self, TextError> {
        let text = toml_file::text(bytes)?;
        let source = ProblemText(&text);
        let remedy =
            "a maze's file starts with `schema = 2`, as `gridjudge problems boj2178` shows";
        match toml_file::parse::<Version>(&text)?.schema {
            Some(schema) if *schema.get_ref() == SCHEMA => {}
            Some(schema) => return source.fail(&schema, "this is not the schema of mazes", remedy),
            None => return Err(TextError::at(&[], 0, "there is no `schema` key", remedy)),
        }
        quotes::refuse_bare_hash(&text)?;
        let file: MazeFile = toml_file::parse(&text)?;
        if let Some(kind) = file.kind.as_ref().filter(|kind| kind.get_ref() != "maze") {
            return source.fail(kind, "this is not a maze", "write `kind = \"maze\"`");
        }
        let id = source.id(&file.id)?;
        let in_text = |refusal: RefusedKey| refusal.in_text(&text);
        let ReadMaze { mut problem, tiles, parameters } =
            read(&file, id, source.limits(&file.limits)?).map_err(in_text)?;
        problem.function =
            file.function.as_ref().map(|table| source.function(table)).transpose()?;
        let table = file.input.get_ref();
        let input = &mut problem.input;
        input.file = table.file.as_ref().map(|name| source.file_name(name)).transpose()?;
        if input.cases != CaseCount::One {
            input.max_cases = source.count_of_cases(table.max_cases.as_ref(), DEFAULT_MAX_CASES)?;
            let full_size = source.count_of_cases(table.full_size_cases.as_ref(), 1)?;
            input.max_cells = (full_size.min(input.max_cases) * input.max_cells).min(MAX_CELLS);
        }
        let draft =
            Draft { file: &file, problem: &problem, tiles: &tiles, parameters: &parameters };
        draft.check().map_err(in_text)?;
        problem.subtasks = narrow::subtasks(source, &draft)?;
        problem.own_cases = source.own_cases(&file.examples, &file.cases)?;
        Ok(problem)
    }
}

/// A problem that is not checked yet, with what the checks need.
struct ReadMaze {
    problem: MazeProblem,
    tiles: TileList,
    parameters: ParameterList,
}

/// All that only a maze's file says.
fn read(file: &MazeFile, id: String, limits: Limits) -> OrRefused<ReadMaze> {
    let mut guarantees = map::read(file)?;
    let has_layers = *guarantees.layers.end() > 1;
    let parameters = ParameterList::read(&file.parameters)?;
    let template = Template::read(&file.input.get_ref().lines, &parameters, has_layers)?;
    template.check_parameters(&parameters)?;
    let mut tiles = tile_list(file, &template)?;
    let rules = rules(file, &parameters, has_layers, &mut tiles)?;
    template.check_ends(&rules.starts, &rules.goals)?;
    map::add_ends(&mut guarantees, file, &rules, &tiles, &parameters)?;
    let output = output::read(&file.answer, &rules, &guarantees)?;
    let prints_cells = file.answer.get_ref().path_cell.is_some();
    let input = input::read(&file.input, &template, &tiles, &guarantees, prints_cells)?;
    let problem = MazeProblem {
        id,
        aliases: file.aliases.clone(),
        title: file.title.clone(),
        source: file.source.clone(),
        statement: file.statement.trim().to_owned(),
        rules,
        parameters: parameters.parameters.clone(),
        guarantees,
        input,
        output,
        limits,
        function: None,
        subtasks: Vec::new(),
        own_cases: Vec::new(),
    };
    Ok(ReadMaze { problem, tiles, parameters })
}

fn tile_list(file: &MazeFile, template: &Template) -> OrRefused<TileList> {
    let lines = &file.input.get_ref().lines;
    match (&file.tiles, template.has_map()) {
        (Some(table), true) => TileList::read(table),
        (None, false) => Ok(TileList::of_empty_board()),
        (Some(_), false) => {
            refuse(lines, "no line is \"{map}\"", "add it, or remove [tiles] for an empty board")
        }
        (None, true) => {
            let remedy = "add [tiles], with entries such as `\"#\" = \"wall\"`";
            refuse(lines, "nothing says what the map's symbols mean", remedy)
        }
    }
}

fn rules(
    file: &MazeFile,
    parameters: &ParameterList,
    has_layers: bool,
    tiles: &mut TileList,
) -> OrRefused<MazeRules> {
    let walk = file.walk.get_ref();
    let question = question::read(&file.answer, parameters)?;
    let WalkEnds { starts, goals } = ends::read(&file.walk, question.kind, tiles)?;
    let usual_cost = question::cost_of_a_move(question.counting);
    let cost = walk.cost.as_ref().map_or(Ok(usual_cost), values::cost)?;
    let reader = MoveReader { has_layers, cost };
    let mut moves = reader.read_or_sides(&walk.moves)?;
    let budget = file.budget.as_ref();
    let budget = budget.map(|table| budget::read(table, parameters, reader, tiles, &mut moves));
    let turning = file.turns.as_ref().map(|table| turns::read(table, parameters, reader, tiles));
    let spread = file.spread.as_ref().map(|table| spread::read(table.get_ref(), has_layers, tiles));
    Ok(MazeRules {
        budget: budget.transpose()?,
        turning: turning.transpose()?,
        spread: spread.transpose()?,
        keys: keys::read(&file.keys, tiles)?,
        legend: Legend::new(tiles.tiles.clone()),
        moves,
        starts,
        goals,
        question,
    })
}
