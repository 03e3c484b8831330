//! The files of a Polygon package other than its tests.

mod descriptor;

use super::groups::Listed;
use super::mebibytes;
use super::tex;
use crate::task::About;
use crate::task::package::{PackageFile, PackagePrograms, PackageStatement};

/// The paths of a package's programs.
struct Assets {
    checker: String,
    /// The standard checker of Polygon that judges as this one does, if there is one.
    checker_name: Option<&'static str>,
    /// The further files that the checker includes.
    resources: Vec<String>,
    validator: Option<String>,
    /// Each with its tag.
    solutions: Vec<(&'static str, String)>,
}

const STATEMENT: &str = "statements/english/problem.tex";

pub fn files(
    about: &About,
    statement: &PackageStatement,
    programs: PackagePrograms,
    cases: &[Listed],
) -> Vec<PackageFile> {
    let mut files = statement_files(about, statement, cases);
    let validator = validator(&programs.validators);
    let is_standard =
        programs.testlib_checker.is_empty() && programs.comparison_flags == ["case_sensitive"];
    let mut checker = programs.testlib_checker;
    if checker.is_empty() {
        checker.push(token_checker(&programs.comparison_flags));
    }
    checker[0].name = "check.cpp".to_owned();
    // Tools that read packages look for it in either place.
    files.push(PackageFile::new("check.cpp", checker[0].bytes.clone()));
    let checker: Vec<PackageFile> = checker.into_iter().map(|file| file.within("files")).collect();
    let mut assets = Assets {
        checker: checker[0].name.clone(),
        checker_name: is_standard.then_some("std::wcmp.cpp"),
        resources: checker[1..].iter().map(|file| file.name.clone()).collect(),
        validator: validator.as_ref().map(|file| file.name.clone()),
        solutions: Vec::new(),
    };
    files.extend(checker.into_iter().chain(validator));
    let solutions = [
        ("main", programs.accepted),
        ("wrong-answer", programs.wrong),
        ("time-limit-exceeded", programs.too_slow),
    ];
    // In Polygon a solution is one file.
    for (tag, sources) in solutions.into_iter().filter(|(_, sources)| sources.len() == 1) {
        for source in sources.into_iter().map(|source| source.within("solutions")) {
            assets.solutions.push((tag, source.name.clone()));
            files.push(source);
        }
    }
    files.push(PackageFile::new(
        "problem.xml",
        descriptor::xml(about, &statement.title, cases, &assets),
    ));
    files
}

/// The whole statement, and its sections as Polygon keeps them for editing.
fn statement_files(
    about: &About,
    statement: &PackageStatement,
    cases: &[Listed],
) -> Vec<PackageFile> {
    let section = |name: &str, bytes: Vec<u8>| {
        PackageFile::new(format!("statement-sections/english/{name}"), bytes)
    };
    let title = tex::prose(&statement.title);
    let mut legend = statement.text.clone() + "\n";
    let mut files = vec![section("name.tex", title.clone().into())];
    let mut rest = String::new();
    for (heading, text) in &statement.sections {
        let command = match *heading {
            "Input" => "InputFile",
            "Output" => "OutputFile",
            "Scoring" => "Scoring",
            _ => {
                legend += &format!("\n{text}\n");
                continue;
            }
        };
        rest += &format!("\n\\{command}\n{text}\n");
        files.push(section(&format!("{}.tex", heading.to_lowercase()), format!("{text}\n").into()));
    }
    let mut examples = String::new();
    for (number, data) in
        (1..).zip(cases).filter_map(|(number, case)| Some((number, case.example.as_ref()?)))
    {
        let name = format!("example.{number:02}");
        examples += &format!("\\exmpfile{{{name}}}{{{name}.a}}%\n");
        for (name, bytes) in [(format!("{name}.a"), &data.answer), (name, &data.input)] {
            files.push(PackageFile::new(format!("statements/english/{name}"), bytes.clone()));
            files.push(section(&name, bytes.clone()));
        }
    }
    if !examples.is_empty() {
        rest += &format!("\n\\Examples\n\n\\begin{{example}}\n{examples}\\end{{example}}\n");
    }
    let seconds = about.rules.limits.time.as_secs_f64();
    let unit = if seconds == 1.0 { "second" } else { "seconds" };
    let memory = mebibytes(about);
    let whole = format!(
        "\\begin{{problem}}{{{title}}}{{standard input}}{{standard output}}{{{seconds} {unit}}}{{{memory} megabytes}}\n\n{legend}{rest}\n\\end{{problem}}\n"
    );
    files.extend([section("legend.tex", legend.into()), PackageFile::new(STATEMENT, whole)]);
    files
}

/// Our own validator, made to exit with 0 on a legal input. Someone's comes with scripts, and is left out.
fn validator(files: &[PackageFile]) -> Option<PackageFile> {
    let [source] = files else { return None };
    let code = String::from_utf8_lossy(&source.bytes);
    let code = code.replace("Exits 42 ", "Exits 0 ").replace("return 42;", "return 0;");
    Some(PackageFile::new("files/validate.cpp", code))
}

/// Compares as Kattis's default output validator does under these flags, but for whitespace.
fn token_checker(flags: &[String]) -> PackageFile {
    let tolerance = |kind: &str| {
        let names = ["float_tolerance".to_owned(), format!("float_{kind}_tolerance")];
        let given = flags.windows(2).find(|pair| names.contains(&pair[0]));
        given.and_then(|pair| pair[1].parse::<f64>().ok()).unwrap_or(-1.0)
    };
    let constants = format!(
        "// Written by gridjudge.\nconstexpr bool kCaseMatters = {};\nconstexpr double kAbsolute = {:?}, kRelative = {:?};  // -1: no such tolerance\n",
        flags.iter().any(|flag| flag == "case_sensitive"),
        tolerance("absolute"),
        tolerance("relative"),
    );
    PackageFile::new("check.cpp", constants + include_str!("tokens.cpp"))
}
