//! The types and namespaces that a function lies in.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::submission::source::regex;

static OWNER: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^(abstract\s+)?(\w+)\s+([^\s({<:;]+(?:::\w+)*)[^;]*$"));
static DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"\b(abstract\s+class|companion\s+object|class|struct|impl|interface|object|namespace|fun)\s",
    )
});
static EXPORTS: LazyLock<Regex> = LazyLock::new(|| regex(r"\bmodule\.exports\s*=\s*\{$"));

/// Where in a source the function's name stands.
#[derive(Clone, Default)]
pub struct Place {
    /// The types and namespaces around it, the outermost first.
    pub owners: Vec<Owner>,
    /// Whether it is directly in the last of them, and not in the body of a method.
    pub is_member: bool,
}

#[derive(Clone)]
pub struct Owner {
    pub name: String,
    kind: OwnerKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum OwnerKind {
    Class,
    /// An interface or an abstract class.
    Abstract,
    /// Its members need no instance: a Kotlin `object`, a namespace, `module.exports`.
    Object,
}

impl Place {
    /// The place at the end of `code`, by braces or else by indentation.
    pub fn after(code: &str) -> Self {
        let last_line = code.rsplit('\n').next().unwrap_or_default();
        if last_line.trim_start().starts_with("def ") {
            let outermost = code.lines().rfind(|line| line.starts_with(char::is_alphabetic));
            let owner =
                outermost.filter(|line| line.starts_with("class")).and_then(Owner::declared);
            return Self { is_member: owner.is_some(), owners: owner.into_iter().collect() };
        }
        let mut place = Self::default();
        for head in Self::open_braces(code) {
            // Kotlin ends a declaration with its line, so only the last before the brace opens it.
            let declaration =
                DECLARATION.find_iter(head).last().map_or("", |found| &head[found.start()..]);
            place.is_member = true;
            if EXPORTS.is_match(head) {
                place
                    .owners
                    .push(Owner { name: "module.exports".to_owned(), kind: OwnerKind::Object });
            } else if declaration.starts_with("companion")
                && let Some(class) = place.owners.last_mut()
            {
                class.kind = OwnerKind::Object;
            } else if let Some(owner) = Owner::declared(declaration) {
                place.owners.push(owner);
            } else {
                place.is_member = false;
            }
        }
        place
    }

    /// Each brace that is still open at the end of `code`, with what stands before it.
    pub fn open_braces(code: &str) -> Vec<&str> {
        let mut open = Vec::new();
        for piece in code.split_inclusive(['{', '}']) {
            if piece.ends_with('{') {
                open.push(piece);
            } else if piece.ends_with('}') {
                open.pop();
            }
        }
        open
    }

    /// The innermost owner's.
    pub fn kind(&self) -> Option<OwnerKind> {
        self.owners.last().map(|owner| owner.kind)
    }

    pub fn path(&self, separator: &str) -> String {
        self.owners.iter().map(|owner| &*owner.name).collect::<Vec<_>>().join(separator)
    }
}

impl Owner {
    /// The type or namespace that `declaration` starts with, if it does.
    fn declared(declaration: &str) -> Option<Self> {
        let found = OWNER.captures(declaration)?;
        let kind = match &found[2] {
            "class" if found.get(1).is_some() => OwnerKind::Abstract,
            "interface" => OwnerKind::Abstract,
            "class" | "struct" | "impl" => OwnerKind::Class,
            "object" | "namespace" => OwnerKind::Object,
            _ => return None,
        };
        Some(Self { name: found[3].to_owned(), kind })
    }
}
