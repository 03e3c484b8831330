//! Edits of a whole statement: it goes, or changes places with its neighbour.

use std::ops::Range;

use super::{Action, Proposer, Splice};
use crate::explain::locate::code::{CodeStatement, StatementKind, Syntax, is_among};

const JUMPS: &str = "return break continue";
/// In tokens.
const LONGEST_MOVED: usize = 60;

impl Proposer<'_, '_> {
    pub(super) fn statements(&mut self) {
        let statements = &self.outline.statements;
        for statement in statements {
            if statement.kind == StatementKind::Simple {
                self.delete(statement);
            }
            if let Some(previous) = statement.previous {
                self.reorder(&statements[previous], statement);
            }
        }
    }

    fn delete(&mut self, statement: &CodeStatement) {
        let code = self.code;
        let start = statement.tokens.start;
        // Without its `return` a function does not compile, or its result is left to chance.
        let returns_a_value =
            code.word(start) == "return" && !self.is_python() && code.word(start + 1) != ";";
        if returns_a_value && (code.syntax == Syntax::Java || statement.previous.is_some()) {
            return;
        }
        let text = match code.before(start) {
            _ if self.is_python() => "pass",
            ";" | "{" | "}" => "",
            _ => "{}",
        };
        let is_debugging = statement
            .tokens
            .clone()
            .any(|at| is_among(code.word(at), "print println printf cout freopen"));
        let splice = Splice { tokens: statement.tokens.clone(), text: text.to_owned() };
        self.add(vec![splice], Action::Remove, if is_debugging { 3.5 } else { 2.0 });
    }

    fn reorder(&mut self, first: &CodeStatement, second: &CodeStatement) {
        let code = self.code;
        let has_jump =
            |tokens: &Range<usize>| tokens.clone().any(|at| is_among(code.word(at), JUMPS));
        let names = |tokens: &Range<usize>| -> Vec<&str> {
            tokens.clone().filter(|&at| code.is_name(at)).map(|at| code.word(at)).collect()
        };
        let is_short = |statement: &CodeStatement| statement.tokens.len() <= LONGEST_MOVED;
        let is_jump =
            |statement: &CodeStatement| is_among(code.word(statement.tokens.start), JUMPS);
        let action = match (first.kind, second.kind) {
            (StatementKind::Declaration, _) | (_, StatementKind::Declaration) => return,
            (_, StatementKind::Simple) => Action::MoveUp,
            (StatementKind::Simple, _) => Action::MoveDown,
            _ => Action::MoveUp,
        };
        let (first_names, second_names) = (names(&first.tokens), names(&second.tokens));
        let guards = has_jump(&first.tokens) || has_jump(&second.tokens);
        let may_matter = guards || first_names.iter().any(|name| second_names.contains(name));
        if may_matter && is_short(first) && is_short(second) && !is_jump(second) {
            self.exchange(
                first.tokens.clone(),
                second.tokens.clone(),
                action,
                if guards { 2.5 } else { 1.5 },
            );
        }
    }
}
