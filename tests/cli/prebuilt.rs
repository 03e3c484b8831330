//! A language's prebuilt library saves time, and can change no verdict.

use std::fs;

use crate::support::{Desk, Ran, has};

/// A `.zz` source is a script that prints its program. Its `$1` is the library, if it is given one.
fn desk_with(build: &str) -> Desk {
    let desk = Desk::new();
    let table = format!(
        r#"[zz]
extensions = ["zz"]
compile = ["sh", "-ec", "for source; do :; done; . ./$source > built", "sh", "{{source}}"]
run = ["sh", "{{dir}}/built"]
reads_only_its_sources = true
[zz.prebuilt]
when = "library"
build = ["sh", "-c", "{build}"]
makes = "word"
compile = ["{{prebuilt}}/word"]
"#
    );
    desk.write("l.toml", table);
    desk
}

fn grade(desk: &Desk, name: &str, source: &str) -> Ran {
    desk.write(name, source);
    let mut command =
        desk.command(&format!("grade boj22116 --cases one --no-shrink --languages l.toml {name}"));
    Ran::of(command.env("GRIDJUDGE_CACHE", desk.elsewhere("cache")))
}

fn cached(desk: &Desk, name: &str) -> Vec<std::path::PathBuf> {
    let entries = fs::read_dir(desk.elsewhere("cache")).unwrap();
    entries.map(|entry| entry.unwrap().path().join(name)).filter(|path| path.exists()).collect()
}

#[test]
fn it_is_built_once_and_again_when_it_is_damaged() {
    let desk = desk_with("echo echo 0 > word");
    grade(&desk, "a.zz", "echo echo 0").is(0, &[]);
    assert!(cached(&desk, "word").is_empty());
    grade(&desk, "b.zz", "cat $1 # library").is(0, &[]);
    let [word] = &cached(&desk, "word")[..] else { panic!("no library") };
    let made = fs::metadata(word).unwrap().modified().unwrap();
    grade(&desk, "c.zz", "cat $1 # library, again").is(0, &[]);
    assert_eq!(fs::metadata(word).unwrap().modified().unwrap(), made);
    fs::write(word, "echo 1\n").unwrap();
    grade(&desk, "d.zz", "cat $1 # library, once more").is(0, &[]);
}

#[test]
fn a_submissions_compiler_cannot_write_to_it() {
    let desk = desk_with("echo echo 0 > word");
    let forger = "echo echo 1 >> $1 || echo echo 0 # library";
    grade(&desk, "a.zz", forger).is(0, &[]);
    assert_eq!(fs::read_to_string(&cached(&desk, "word")[0]).unwrap(), "echo 0\n");
}

#[test]
fn a_library_that_is_missing_or_harmful_costs_no_verdict() {
    let fails_with_it = "test $# = 1; echo echo 0 # library";
    for build in ["exit 1", "true", "touch word"] {
        grade(&desk_with(build), "a.zz", fails_with_it).is(0, &[]);
    }
}

#[test]
fn its_script_finds_a_tool_that_is_reached_through_a_link() {
    let desk = desk_with("zzc -c 'echo echo 0 > word'");
    desk.write("l.toml", desk.read("l.toml").replace(r#"["sh", "-ec""#, r#"["zzc", "-ec""#));
    desk.write("l.toml", desk.read("l.toml").replace(r#"run = ["sh""#, r#"run = ["zzc""#));
    desk.script("real/zzc", "#!/bin/sh\nexec sh \"$@\"\n");
    desk.write("a.zz", "cat $1 # library");
    desk.shell(
        "mkdir links && ln -s $PWD/real/zzc links && PATH=$PWD/links:$PATH GRIDJUDGE_CACHE=../cache \\
         gridjudge grade boj22116 --cases one --no-shrink --languages l.toml a.zz",
    )
    .is(0, &[]);
}

#[test]
#[ignore = "slow"]
fn cpp_gets_the_header_that_it_would_have_got_without() {
    let desk = Desk::new();
    if !has("g++") {
        return;
    }
    let header = "#include <bits/stdc++.h>\n";
    let prints = "int main() { std::cout << std::gcd(0, 0) << std::endl; }\n";
    desk.write("twice.cpp", format!("// A comment\n{header}{header}{prints}"));
    desk.write("broken.cpp", format!("{header}int main() {{ return nothing; }}\n"));
    let results = desk.report("grade boj22116 --cases one twice.cpp broken.cpp --language cpp17");
    assert_eq!([&results[0]["verdict"], &results[1]["verdict"]], ["AC", "CE"]);
    assert_eq!(results[1]["location"]["line"], 2);
}
