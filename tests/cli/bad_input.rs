//! A bad call gets status 2 and a message with the place, the cause and the remedy.

use crate::support::Desk;

#[test]
fn each_is_refused_by_name() {
    let desk = Desk::new();
    desk.write("short.in", "3\n1 2 3\n4 5\n");
    desk.write("empty/readme.txt", "");
    desk.write("wrong/a.in", "1\n7\n");
    desk.write("wrong/a.ans", "7\n");
    desk.write("both/a.in", "1\n7\n");
    desk.write("both/a.ans", "0\n");
    desk.write("both/a.out", "1\n");
    desk.write("bad-language.toml", "[c]\nrun = 1\n");
    desk.shell(
        "gridjudge problems boj22116 | sed 's/languages.python/languages.pyhton/' > typo.toml",
    )
    .is(0, &[]);
    std::fs::File::create(desk.path("huge.in")).unwrap().set_len(1 << 30).unwrap();
    let table: [(&str, &[&str]); 22] = [
        ("solve boj4458 short.in", &["did you mean boj4485?"]),
        ("solve missing.toml", &["missing.toml does not exist"]),
        ("solve short.in", &["problem file short.in: line 1"]),
        ("solve boj4485 short.in", &["short.in: line 3, column 4: row 2 has 2 values, not 3"]),
        ("solve boj4485 huge.in", &["huge.in is over 512 MiB"]),
        ("solve boj4485 empty", &["empty is a folder"]),
        ("gen boj4485 --family snaek", &["did you mean snake?"]),
        (
            "gen boj4485 --family snake --size 3x4",
            &["--size", "a square with a side from 2 to 125"],
        ),
        ("gen boj4485 --family snake --values 5..10", &["--values", "0..9"]),
        ("gen boj4485 --family snake --count 11", &["--count", "1 to 10"]),
        ("gen boj4485 --out short.in", &["short.in is a file"]),
        ("grade boj22116 --cases empty -- true", &["empty holds no cases"]),
        (
            "grade boj22116 --cases wrong -- true",
            &["wrong/a.ans is not the answer", "proves \"0\""],
        ),
        ("grade boj22116 --cases both -- true", &["both/a.ans and both/a.out differ"]),
        ("grade boj22116 --only smaple -- true", &["matches no case", "did you mean sample?"]),
        ("grade boj22116 --only slow --skip slow -- true", &["leaves no case"]),
        ("grade boj22116 empty", &["empty holds no program"]),
        ("grade boj22116 misbehave.rs --language rsut", &["did you mean rust?"]),
        ("grade boj22116 misbehave.rs --json misbehave.rs", &["misbehave.rs exists"]),
        ("grade typo.toml misbehave.rs", &["line 4", "did you mean python?"]),
        ("doctor --languages bad-language.toml", &["bad-language.toml: line 2"]),
        ("stress boj4485 --max-size 1 -- true", &["--max-size 2"]),
    ];
    for (args, phrases) in table {
        assert_eq!(desk.run(args).is(2, phrases).stdout, "", "{args}");
    }
}

#[test]
fn a_full_disk_is_the_judges_fault() {
    if crate::support::available(std::path::Path::new("/dev/full").exists(), "/dev/full") {
        Desk::new()
            .run("grade boj22116 --cases one --json /dev/full -- echo 0")
            .is(3, &["/dev/full"]);
    }
}
