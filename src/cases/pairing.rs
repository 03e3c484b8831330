//! Which paths are inputs, and which answers belong to them. Only names are looked at.
//!
//! Two paths pair if they differ only in words for input against words for the answer.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

const INPUT_WORDS: [&str; 4] = ["in", "inp", "input", "inputs"];
const ANSWER_WORDS: [&str; 7] =
    ["out", "output", "outputs", "ans", "answer", "answers", "expected"];
/// These mean an answer only as an extension.
const ANSWER_EXTENSIONS: [&str; 2] = ["a", "sol"];
/// These may as well mark what a program printed, so such a file is mentioned but never paired.
const DOUBTFUL_WORDS: [&str; 8] =
    ["exp", "ok", "res", "result", "results", "sol", "solution", "solutions"];
/// These say nothing of a file's role.
const TEXT_EXTENSIONS: [&str; 4] = ["txt", "dat", "csv", "json"];

#[derive(Clone, Copy, PartialEq)]
enum CaseFileRole {
    Input,
    Answer,
}

pub struct Pair {
    pub input: PathBuf,
    /// Where there are several, they must be the same.
    pub answers: Vec<PathBuf>,
}

#[derive(Default)]
pub struct Pairing {
    /// In the order given.
    pub pairs: Vec<Pair>,
    pub lone_answers: Vec<PathBuf>,
    /// Files that might be inputs, but are not taken as such.
    pub left_out: Vec<PathBuf>,
}

/// What a path says about its file.
struct Reading {
    /// That of the last word in the path that has one.
    role: Option<CaseFileRole>,
    /// The path without its extensions, and with one mark for every word that has a role.
    key: Vec<u8>,
}

fn is_among(word: &[u8], words: &[&str]) -> bool {
    words.iter().any(|known| word.eq_ignore_ascii_case(known.as_bytes()))
}

fn word_role(word: &[u8]) -> Option<CaseFileRole> {
    match () {
        () if is_among(word, &INPUT_WORDS) => Some(CaseFileRole::Input),
        () if is_among(word, &ANSWER_WORDS) => Some(CaseFileRole::Answer),
        () => None,
    }
}

fn extension_role(extension: &OsStr) -> Option<CaseFileRole> {
    let extension = extension.as_bytes();
    word_role(extension).or(is_among(extension, &ANSWER_EXTENSIONS).then_some(CaseFileRole::Answer))
}

/// Runs of letters, split also as in `sampleInput`, and every other byte by itself.
fn words(path: &Path) -> impl Iterator<Item = &[u8]> {
    path.as_os_str().as_bytes().chunk_by(|before, after| {
        (before.is_ascii_alphabetic() && after.is_ascii_lowercase())
            || (before.is_ascii_uppercase() && after.is_ascii_uppercase())
    })
}

/// The path without a last extension such as `.txt`.
fn without_text_extension(path: &Path) -> PathBuf {
    match path.extension() {
        Some(last) if is_among(last.as_bytes(), &TEXT_EXTENSIONS) => path.with_extension(""),
        _ => path.to_owned(),
    }
}

/// The path without an extension such as `.txt`, and then without one such as `.in`.
pub fn stem(path: &Path) -> PathBuf {
    let path = without_text_extension(path);
    if path.extension().and_then(extension_role).is_some() { path.with_extension("") } else { path }
}

/// The path with one mark for every word that has a role.
pub fn masked(path: &Path) -> Vec<u8> {
    let mask = |word| if word_role(word).is_some() { b"\0" } else { word };
    words(path).flat_map(mask).copied().collect()
}

pub fn has_input_word(path: &Path) -> bool {
    words(path).any(|word| word_role(word) == Some(CaseFileRole::Input))
}

pub fn is_input_word(name: &OsStr) -> bool {
    word_role(name.as_bytes()) == Some(CaseFileRole::Input)
}

impl Reading {
    fn of(path: &Path) -> Self {
        let by_extension = without_text_extension(path).extension().and_then(extension_role);
        let stem = stem(path);
        let role = by_extension.or_else(|| words(&stem).filter_map(word_role).last());
        Self { role, key: masked(&stem) }
    }
}

fn is_number(text: &OsStr) -> bool {
    !text.is_empty() && text.as_bytes().iter().all(u8::is_ascii_digit)
}

/// Sources, statements and the like are no cases, whatever folder they are in.
fn could_be_data(path: &Path) -> bool {
    let is_readme = stem(path).file_name().is_some_and(|name| name.eq_ignore_ascii_case("readme"));
    let suits = |extension: &OsStr| {
        is_number(extension)
            || extension_role(extension).is_some()
            || is_among(extension.as_bytes(), &TEXT_EXTENSIONS)
    };
    path.extension().is_some_and(|last| last.eq_ignore_ascii_case("in"))
        || (!is_readme && path.extension().is_none_or(suits))
}

/// Such as `1.res` or `result/1.txt`, but not `sol.cpp` or a program called `sol`.
fn may_be_answer(path: &Path) -> bool {
    let is_doubtful = |word: &[u8]| is_among(word, &DOUBTFUL_WORDS);
    path.extension().is_some_and(|last| {
        is_doubtful(last.as_bytes()) || (could_be_data(path) && words(path).any(is_doubtful))
    })
}

/// Where the answer to `NAME.in` or `input*.txt` usually is. `None` for any other name.
pub fn usual_answers(input: &Path) -> Option<Vec<PathBuf>> {
    let extension = input.extension()?;
    if extension.eq_ignore_ascii_case("in") {
        return Some(["ans", "out", "ANS", "OUT"].map(|to| input.with_extension(to)).into());
    }
    let rest = input.file_name()?.as_bytes().strip_prefix(b"input")?;
    let name = [b"output", rest].concat();
    (extension == "txt").then(|| vec![input.with_file_name(OsStr::from_bytes(&name))])
}

/// The files that have one key.
#[derive(Default)]
struct Namesakes<'a> {
    inputs: Vec<&'a Path>,
    answers: Vec<&'a Path>,
    /// Those whose path gives no role, such as `1.txt`.
    plain: Vec<&'a Path>,
}

fn role_of(path: &Path) -> Option<CaseFileRole> {
    usual_answers(path).map(|_| CaseFileRole::Input).or(Reading::of(path).role)
}

/// The inputs that have an answer, each with its answers.
type AnswersByInput<'a> = BTreeMap<&'a Path, Vec<PathBuf>>;

fn usual_pairs(paths: &[PathBuf]) -> AnswersByInput<'_> {
    let present: BTreeSet<&Path> = paths.iter().map(PathBuf::as_path).collect();
    let mut answers_of = AnswersByInput::new();
    for path in paths {
        let mut answers = usual_answers(path).unwrap_or_default();
        answers.retain(|answer| present.contains(&**answer));
        if !answers.is_empty() {
            answers_of.insert(path, answers);
        }
    }
    answers_of
}

/// Answers go to an input that is the only one with their key.
fn pairs_by_key<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> AnswersByInput<'a> {
    let mut by_key: BTreeMap<Vec<u8>, Namesakes> = BTreeMap::new();
    for path in paths {
        let namesakes = by_key.entry(Reading::of(path).key).or_default();
        match role_of(path) {
            Some(CaseFileRole::Input) => namesakes.inputs.push(path),
            Some(CaseFileRole::Answer) => namesakes.answers.push(path),
            None => namesakes.plain.push(path),
        }
    }
    let mut answers_of = AnswersByInput::new();
    for Namesakes { inputs, answers, plain } in by_key.into_values() {
        let inputs = if inputs.is_empty() { plain } else { inputs };
        if let ([input], [_, ..]) = (&inputs[..], &answers[..]) {
            answers_of.insert(input, answers.into_iter().map(Path::to_owned).collect());
        }
    }
    answers_of
}

/// Pairs relative `paths`. A usual answer is taken first, and then the general rule applies.
pub fn pair(paths: &[PathBuf]) -> Pairing {
    let mut answers_of = usual_pairs(paths);
    let mut taken: BTreeSet<PathBuf> = answers_of.values().flatten().cloned().collect();
    let others = pairs_by_key(paths.iter().filter(|path| {
        could_be_data(path) && !answers_of.contains_key(path.as_path()) && !taken.contains(*path)
    }));
    taken.extend(others.values().flatten().cloned());
    answers_of.extend(others);

    // Beside files that are surely inputs, a word such as "in" is too little to go on.
    let has_usual_inputs = paths.iter().any(|path| usual_answers(path).is_some());
    let mut pairing = Pairing::default();
    for path in paths {
        if let Some(answers) = answers_of.remove(&**path) {
            pairing.pairs.push(Pair { input: path.clone(), answers });
        } else if may_be_answer(path) && (role_of(path).is_none() || !could_be_data(path)) {
            pairing.lone_answers.push(path.clone());
        } else if could_be_data(path) && !taken.contains(path) {
            match role_of(path) {
                Some(CaseFileRole::Answer) => pairing.lone_answers.push(path.clone()),
                None if !stem(path).file_name().is_some_and(is_number) => {}
                _ if has_usual_inputs && usual_answers(path).is_none() => {
                    pairing.left_out.push(path.clone());
                }
                _ => pairing.pairs.push(Pair { input: path.clone(), answers: Vec::new() }),
            }
        }
    }
    pairing
}

/// The answers among `paths` to a file that is known to be an input.
pub fn answers_to(input: &Path, paths: &[PathBuf]) -> Vec<PathBuf> {
    let mut usual = usual_answers(input).unwrap_or_default();
    usual.retain(|answer| paths.contains(answer));
    if !usual.is_empty() {
        return usual;
    }
    let key = Reading::of(input).key;
    let is_answer = |path: &&PathBuf| {
        let reading = Reading::of(path);
        *path != input && reading.role == Some(CaseFileRole::Answer) && reading.key == key
    };
    paths.iter().filter(is_answer).cloned().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each pair as `INPUT=ANSWER+ANSWER`, each lone answer after `!`, and what is left out after `?`.
    fn paired(names: &str) -> String {
        let pairing = pair(&names.split(' ').map(PathBuf::from).collect::<Vec<_>>());
        let show = |paths: &[PathBuf]| -> Vec<String> {
            paths.iter().map(|path| path.display().to_string()).collect()
        };
        let pairs = pairing.pairs.iter();
        let pairs =
            pairs.map(|pair| format!("{}={}", pair.input.display(), show(&pair.answers).join("+")));
        let lone = show(&pairing.lone_answers).into_iter().map(|name| format!("!{name}"));
        let left_out = show(&pairing.left_out).into_iter().map(|name| format!("?{name}"));
        pairs.chain(lone).chain(left_out).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_word_for_input_pairs_with_one_for_the_answer_wherever_it_stands() {
        let pairs = "x.in=x.ans x.in=x.out x.in=x.sol x.in=x.a 1.txt=1.out x.inp=x.out x.in.1=x.out.1 \
            1.in.txt=1.ans.txt in/1.txt=out/1.txt input/input00.txt=output/output00.txt 01=01.a \
            sample_input.txt=sample_output.txt input.txt=answer.txt in/1.in=out/1.out in1=ans1 \
            Inputs/a/2.TXT=Outputs/a/2.TXT bigInput3.dat=bigOutput3.dat output/1.in=output/1.sol \
            input/1.txt=input/1.out 예제.in.txt=예제.out.txt v1.2-beta.inp=v1.2-beta.out";
        for expected in pairs.split(' ') {
            assert_eq!(paired(&expected.replace('=', " ")), expected);
        }
    }

    #[test]
    fn what_does_not_pair_is_listed() {
        for (names, expected) in [
            ("1.in 01.out", "1.in= !01.out"),
            ("1.in out/1.out", "1.in= !out/1.out"),
            ("x.in.1 x.in.2 x.out.2 x.out.3", "x.in.1= x.in.2=x.out.2 !x.out.3"),
            ("1.inp 1.in.txt 1.out", "1.inp= 1.in.txt= !1.out"),
            ("1.in 1.ans 1.sol", "1.in=1.ans !1.sol"),
            ("in/1.txt in/1.res result/1.txt sol sol.py", "in/1.txt= !in/1.res !result/1.txt"),
            ("1.inp 1.ans 1.sol", "1.inp=1.ans+1.sol"),
            ("a_in.in a_out.in a_out.out", "a_in.in= a_out.in=a_out.out"),
            ("01 02 02.a notes.txt Makefile", "01= 02=02.a"),
            ("1.in log-in.txt 2024.txt", "1.in= ?log-in.txt ?2024.txt"),
            ("in/1.txt in/gen.py in/README.txt wrong_answer/a.cpp main.txt", "in/1.txt="),
        ] {
            assert_eq!(paired(names), expected);
        }
    }
}
