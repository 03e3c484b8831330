//! The outline of a source in C, C++ or Java.

use std::ops::Range;

use super::outline::Binding;
use super::{
    Code, CodeOutline, CodeStatement, EditSite, SiteKind, StatementKind, Syntax, TokenKind,
    TokenRole, is_among,
};

const TYPE_HEADS: &str = "struct class enum union interface record namespace";

/// What a pair of braces holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    File,
    Class,
    Body,
}

pub struct BraceReader<'c, 'a> {
    pub code: &'c Code<'a>,
    pub outline: CodeOutline<'a>,
    /// The name and the value of each constant and macro.
    pub constants: Vec<(&'a str, Range<usize>)>,
}

pub fn outline<'a>(code: &Code<'a>) -> CodeOutline<'a> {
    let outline = CodeOutline::new(code.tokens.len());
    let mut reader = BraceReader { code, outline, constants: Vec::new() };
    reader.block(code.all(), Level::File);
    for at in code.all().filter(|&at| code.word(at) == "<" && code.partner(at).is_some()) {
        reader.outline.mark(at..code.skip(at), TokenRole::Type);
    }
    reader.mark_sizes();
    reader.outline
}

impl<'a> BraceReader<'_, 'a> {
    pub fn block(&mut self, tokens: Range<usize>, level: Level) {
        let mut previous = None;
        let mut at = tokens.start;
        while at < tokens.end {
            let start = at;
            at = self.statement(start, &tokens, level);
            let statements = &mut self.outline.statements;
            let last = statements.iter_mut().enumerate().next_back();
            previous = last.filter(|(_, last)| last.tokens.start == start).map(|(index, last)| {
                last.previous = previous;
                index
            });
        }
    }

    pub fn site(&mut self, tokens: Range<usize>, kind: SiteKind, subject: &'a str) {
        if !tokens.is_empty() {
            self.outline.sites.push(EditSite { tokens, kind, subject });
        }
    }

    /// Reads what starts at `start`, and returns the position after it.
    fn statement(&mut self, start: usize, block: &Range<usize>, level: Level) -> usize {
        let code = self.code;
        let rest = start..block.end;
        let semicolon = || code.find(rest.clone(), ";").map_or(block.end, |at| at + 1);
        let end = match code.word(start) {
            _ if start >= block.end => return start,
            _ if code.kind(start) == TokenKind::Define => self.define(start),
            ";" => start + 1,
            "@" => start + 2,
            "template" => code.skip(start + 1),
            "{" => {
                self.block(code.inside(start), Level::Body);
                code.skip(start)
            }
            "static" if code.word(start + 1) == "{" => start + 1,
            "case" => code.find(rest, ": ->").map_or(block.end, |at| at + 1),
            "default" if code.word(start + 1) == "->" => start + 2,
            _ if code.word(start + 1) == ":" => start + 2,
            "import" | "package" | "using" => {
                self.outline.mark(start..semicolon(), TokenRole::Type);
                semicolon()
            }
            _ if level == Level::Body && self.is_compound(start) => {
                let end = self.compound(start, block).min(block.end);
                self.push(start..end, StatementKind::Compound);
                end
            }
            _ => self.definition(start, block, level).unwrap_or_else(|| {
                self.plain(start..semicolon(), block, level);
                semicolon()
            }),
        };
        end.clamp(start + 1, block.end)
    }

    fn push(&mut self, tokens: Range<usize>, kind: StatementKind) {
        if kind != StatementKind::Declaration {
            let assigned =
                self.code.find(tokens.clone(), "=").filter(|_| kind == StatementKind::Simple);
            self.site(
                tokens.clone(),
                SiteKind::Statement,
                assigned.map_or("", |at| self.code.before(at)),
            );
        }
        self.outline.statements.push(CodeStatement { tokens, kind, previous: None });
    }

    /// A macro that heads a loop counts too.
    fn is_compound(&self, start: usize) -> bool {
        let code = self.code;
        let after = code.skip(start + 1);
        is_among(code.word(start), "if while for do switch try")
            || (code.is_name(start)
                && code.word(start + 1) == "("
                && (code.word(after) == "{" || code.kind(after) == TokenKind::Name))
    }

    /// Reads an `if`, a loop or the like with all its branches, and returns the position after it.
    fn compound(&mut self, start: usize, block: &Range<usize>) -> usize {
        let code = self.code;
        let mut at = start;
        loop {
            let is_else_if = code.word(at) == "else" && code.word(at + 1) == "if";
            let bound = self.outline.bindings.len();
            at += 1 + usize::from(is_else_if);
            let keyword = code.before(at);
            if code.word(at) == "(" && !is_among(keyword, "else do") {
                self.head(keyword, code.inside(at), block);
                at = code.skip(at);
            }
            let in_head = bound..self.outline.bindings.len();
            at = self.statement(at, block, Level::Body);
            for binding in &mut self.outline.bindings[in_head] {
                binding.scope.end = binding.scope.end.min(at);
            }
            match (keyword, code.word(at)) {
                ("if", "else") | ("try" | "catch", "catch" | "finally") => {}
                ("do", "while") => {
                    self.head("while", code.inside(at + 1), block);
                    return code.skip(at + 1) + 1;
                }
                _ => return at,
            }
        }
    }

    /// What stands in parentheses after `keyword`.
    fn head(&mut self, keyword: &str, tokens: Range<usize>, block: &Range<usize>) {
        let code = self.code;
        match (keyword, &code.split(tokens.clone(), ";")[..]) {
            ("for", [first, condition, step]) => {
                let is_declaration = self.declaration(first.clone(), block, Level::Body);
                self.head("while", condition.clone(), block);
                for part in [step].into_iter().chain((!is_declaration).then_some(first)) {
                    for one in code.split(part.clone(), ",") {
                        self.site(one, SiteKind::Step, "");
                    }
                }
            }
            ("if" | "while", [_]) => {
                // To Java a constant condition says what can be reached, and a pattern declares.
                let is_special = (tokens.len() == 1 && code.word(tokens.start) == "true")
                    || tokens.clone().any(|at| code.word(at) == "instanceof");
                if !is_special {
                    let assigned = tokens.clone().find(|&at| code.word(at) == "=");
                    self.site(
                        tokens.clone(),
                        SiteKind::Condition,
                        assigned.map_or("", |at| code.before(at)),
                    );
                }
                self.lambdas(tokens);
            }
            ("for" | "try" | "catch" | "if", [first, ..]) => {
                let end = code.find(first.clone(), ":").unwrap_or(first.end);
                self.declaration(first.start..end, block, Level::Body);
            }
            ("switch", _) => {}
            // A macro such as `rep(i, n)`, which binds its first argument.
            _ if code.is_name(tokens.start) => {
                let scope = tokens.end..block.end;
                if code.word(tokens.start + 1) == "," {
                    self.outline.mark(tokens.start..tokens.start + 1, TokenRole::Fixed);
                }
                self.outline.bindings.push(Binding::new(
                    code.word(tokens.start),
                    tokens.start,
                    scope,
                ));
            }
            _ => {}
        }
    }

    /// Reads a `#define`, and returns the position after it.
    fn define(&mut self, start: usize) -> usize {
        let code = self.code;
        let end = (start..).find(|&at| code.kind(at) == TokenKind::End).unwrap_or(start);
        let name = code.word(start + 1);
        let has_parameters = code.word(start + 2) == "("
            && code.tokens[start + 1].end == code.tokens[start + 2].start;
        let body = if has_parameters { code.skip(start + 2) } else { start + 2 };
        let is_used = code.all().any(|at| at != start + 1 && code.word(at) == name);
        self.outline.mark(start..if is_used { body } else { end }, TokenRole::Fixed);
        for parameter in (start + 2..body).filter(|&at| code.is_name(at)) {
            self.outline.bindings.push(Binding::new(code.word(parameter), parameter, body..end));
        }
        let is_field = is_among(code.word(body), "first second");
        if is_field {
            self.outline.bindings.push(Binding { is_field, ..Binding::new(name, start + 1, 0..0) });
        } else if !has_parameters
            && (body..end).any(|at| code.kind(at) == TokenKind::Number)
            && code.find(body..end, ";").is_none()
        {
            self.outline.bindings.push(Binding::new(name, start + 1, end..code.tokens.len()));
        }
        self.constants.push((name, body..end));
        end + 1
    }

    /// Reads the class or the function that starts here, if one does.
    fn definition(&mut self, start: usize, block: &Range<usize>, level: Level) -> Option<usize> {
        let code = self.code;
        let mut stops =
            code.outermost(start..block.end).filter(|&at| code.before(at) != "operator");
        let brace = stops.find(|&at| match code.word(at) {
            "{" => !is_among(code.word(code.skip(at)), ", {") || level == Level::Body,
            word => is_among(word, "; ="),
        });
        let brace = brace.filter(|&at| code.word(at) == "{")?;
        let parameters = code
            .outermost(start..brace)
            .find(|&at| code.word(at) == "(" && code.word(at + 2) != "(");
        let parameters = parameters.or_else(|| code.find(start..brace, "("));
        let head = code.find(start..brace, TYPE_HEADS);
        let head = head.filter(|&at| parameters.is_none() || code.word(at) == "record");
        let whole = start..code.skip(brace);
        if let Some(head) = head {
            self.outline.mark(start..brace, TokenRole::Fixed);
            if let Some(opening) = parameters {
                self.parameters(opening, &whole, Level::Class);
            }
            let level = if code.word(head) == "namespace" { Level::File } else { Level::Class };
            self.block(code.inside(brace), level);
            let aliases =
                code.find(whole.end..block.end, ";").filter(|_| code.word(start) == "typedef");
            let end = aliases.unwrap_or(whole.end);
            self.outline.mark(whole.end..end, TokenRole::Fixed);
            return Some(end);
        }
        let opening = parameters.filter(|_| level != Level::Body)?;
        let scope = if level == Level::Class { block.clone() } else { start..block.end };
        self.function(start, opening, brace, scope);
        Some(whole.end)
    }

    /// Its parameters begin at `opening` and its body at `brace`. It can be called in `scope`.
    fn function(&mut self, start: usize, opening: usize, brace: usize, scope: Range<usize>) {
        let code = self.code;
        let initialisers = code.find(opening..brace, ":").unwrap_or(brace);
        self.outline.mark(start..initialisers, TokenRole::Type);
        if code.is_name(opening.wrapping_sub(1))
            && code.before(opening) != "main"
            && initialisers == brace
        {
            self.outline.bindings.push(Binding::new(code.before(opening), opening - 1, scope));
        }
        self.parameters(opening, &(start..code.skip(brace)), Level::Body);
        for at in code.outermost(initialisers..brace).filter(|&at| code.partner(at).is_some()) {
            self.outline.mark(at - 1..at, TokenRole::Fixed);
            self.site(code.inside(at), SiteKind::Value, "");
        }
        self.body(brace);
    }

    /// Of a function or a lambda.
    pub fn body(&mut self, brace: usize) {
        self.block(self.code.inside(brace), Level::Body);
        self.site(brace..self.code.skip(brace), SiteKind::Statement, "");
    }

    /// A declaration or a simple statement, with its semicolon.
    fn plain(&mut self, tokens: Range<usize>, block: &Range<usize>, level: Level) {
        let inner = tokens.start..tokens.end - 1;
        if self.code.word(tokens.start) == "typedef" {
            self.outline.mark(tokens, TokenRole::Type);
        } else if self.declaration(inner.clone(), block, level) {
            if level == Level::Body {
                self.push(tokens, StatementKind::Declaration);
            }
        } else if level == Level::Body {
            self.lambdas(inner);
            self.push(tokens, StatementKind::Simple);
        } else if self.code.syntax == Syntax::Java {
            self.outline.mark(tokens, TokenRole::Fixed);
        } else {
            // What follows the braces of a `struct`.
            self.declarators(inner, &[], block, level);
        }
    }
}
