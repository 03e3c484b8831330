//! Users' text in LaTeX, so that it is typeset as it was written.

use crate::task::package::Notation;

/// As the Kattis tools read it.
pub const LATEX: Notation = Notation { prose, code: exact_code, math_mark: Some("$") };
/// Polygon's pages know only some of LaTeX's commands.
pub const POLYGON_TEX: Notation = Notation { code: typewritten, ..LATEX };

/// The signs that statements often hold and TeX's text fonts do not, each with its formula.
const SIGNS: [(char, &str); 12] = [
    ('<', "<"),
    ('>', ">"),
    ('|', "|"),
    ('≤', r"\le"),
    ('≦', r"\le"),
    ('≥', r"\ge"),
    ('≧', r"\ge"),
    ('≠', r"\ne"),
    ('−', "-"),
    ('⋅', r"\cdot"),
    ('∈', r"\in"),
    ('∞', r"\infty"),
];

pub fn prose(text: &str) -> String {
    let plain = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => "\\textbackslash{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        _ => match SIGNS.iter().find(|(sign, _)| *sign == c) {
            Some((_, formula)) => format!("${formula}$"),
            None => c.to_string(),
        },
    };
    text.chars().map(plain).collect()
}

fn typewritten(text: &str) -> String {
    format!("\\texttt{{{}}}", prose(text))
}

/// Verbatim where TeX would join characters or curl a quote, which a solver would then copy.
fn exact_code(text: &str) -> String {
    let would_change = ["--", ",,", "'", "`"].iter().any(|part| text.contains(part));
    match "|!+=/:;".chars().find(|&mark| !text.contains(mark)) {
        Some(mark) if would_change => format!("\\verb{mark}{text}{mark}"),
        _ => typewritten(text),
    }
}

/// The first character of `latex` that pdfLaTeX refuses, or that LuaLaTeX leaves out, in the fonts
/// of the Kattis tools.
pub fn first_missing_character(latex: &str) -> Option<char> {
    let is_latin = |c: char| c <= 'ž' && !"ĦħĸĿŀŉŦŧ".contains(c);
    latex.chars().find(|&c| !is_latin(c) && !"–—‘’‚“”„‹›…•†‰€™←↑→↓".contains(c))
}

#[test]
fn signs_become_formulas_and_other_scripts_are_noticed() {
    let set = prose("Größe ≤ 9 × n, “−1” → 5%");
    assert_eq!(set, r"Größe $\le$ 9 × n, “$-$1” → 5\%");
    assert_eq!(first_missing_character(&set), None);
    assert_eq!(first_missing_character("A 벽 or ■"), Some('벽'));
    assert_eq!(first_missing_character("$1 ≤ n$"), Some('≤'));
}

#[test]
fn a_literal_is_verbatim_where_tex_would_change_it() {
    assert_eq!(exact_code("#k -1"), r"\texttt{\#k -1}");
    assert_eq!(exact_code("--"), r"\verb|--|");
    assert_eq!(exact_code("Can't | 5%"), r"\verb!Can't | 5%!");
}
