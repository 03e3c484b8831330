//! A printed answer says one thing, and a function can take the input and return the answer.

use super::{Draft, most_cells};
use crate::maze::file::template;
use crate::maze::file::values::{OrRefused, refuse};
use crate::maze::{AnswerKind, CaseCount, Field, InputLine, Place};

impl Draft<'_> {
    pub(super) fn check_printing(&self) -> OrRefused<()> {
        let table = self.file.answer.get_ref();
        let rules = &self.problem.rules;
        let output = &self.problem.output;
        if rules.question.kind == AnswerKind::YesOrNo {
            if output.line == output.no_path || output.line == output.over_cap {
                let cause = "yes and no are printed alike";
                return Err(self.refusal_at(&table.line, cause, "change `line` or `no_path`"));
            }
            if self.problem.guarantees.has_path && rules.question.cap.is_none() {
                let cause = "a path is guaranteed, so the answer is always yes";
                return Err(self.refusal_at(&self.file.guarantees.path, cause, "remove `path`"));
            }
        }
        for (index, step) in rules.moves.iter().enumerate() {
            let is_repeated = rules.moves[..index].iter().any(|other| other.offset == step.offset);
            if is_repeated && rules.question.kind.is_path() {
                let cause = format!(
                    "a path cannot show whether the move {} spends the budget",
                    step.offset
                );
                let remedy = "give that move to [walk] or to [budget], not to both";
                return Err(self.refusal_at(&table.kind, cause, remedy));
            }
        }
        if table.letters.is_some() && self.may_have_several_starts() {
            let cause = "letters do not show at which of several starts a path begins";
            let remedy = "allow one start, or write `path_cell = \"{row} {column}\"` instead";
            return Err(self.refusal_at(&table.letters, cause, remedy));
        }
        if table.path_cell.is_some()
            && self.problem.input.cases != CaseCount::One
            && output.line == "{path}"
            && output.separator.contains('\n')
        {
            let cause = "nothing shows where one case's path ends and the next begins";
            let remedy = "write `separator = \" \"`, or `line = \"{answer}\\n{path}\"`";
            return Err(self.refusal_at(&table.path_cell, cause, remedy));
        }
        self.check_function()
    }

    fn may_have_several_starts(&self) -> bool {
        match &self.problem.rules.starts {
            starts @ Place::Symbols(_) => most_cells(self.tiles_of(starts)) > 1,
            Place::Given => self.parameters.starts.is_some(),
            Place::Side(_) | Place::Border | Place::Anywhere => true,
            _ => false,
        }
    }

    fn check_function(&self) -> OrRefused<()> {
        let Some(function) = &self.file.function else { return Ok(()) };
        let input = &self.problem.input;
        let output = &self.problem.output;
        let kind = self.problem.rules.question.kind;
        let is_size_or_case = |field| matches!(field, Field::Length(_) | Field::Size | Field::Case);
        let gives_only_the_map = |line: &InputLine| match line {
            InputLine::Map => true,
            InputLine::Once(pieces) => template::fields(pieces).all(is_size_or_case),
            _ => false,
        };
        let outcomes = [&output.no_path, &output.over_cap, &output.no_goal];
        let cause = if !input.has_map() || !input.lines.iter().all(gives_only_the_map) {
            "a function is given the map and nothing else"
        } else if *self.problem.guarantees.layers.end() > 1 {
            "a function is given a map of one layer"
        } else if self.tiles.tiles.iter().any(|tile| tile.symbol().number().is_none()) {
            "a function is given a map of integers"
        } else if (kind != AnswerKind::Least && !kind.is_farthest())
            || output.line != "{answer}"
            || outcomes.iter().any(|text| text.parse::<i64>().is_err())
        {
            "a function returns one integer, and the answer is not always just that"
        } else {
            return Ok(());
        };
        refuse(&function.name, cause, "remove [function], so that whole programs are judged")
    }
}
