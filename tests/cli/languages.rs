//! Sources as people keep them, the limits of each language, and the cache.

use std::process::Stdio;

use crate::support::{Desk, Ran, has};

fn verdict(desk: &Desk, name: &str, source: impl AsRef<[u8]>, flags: &str) -> String {
    desk.write(name, &source);
    let result =
        desk.report(&format!("grade boj22116 --cases one --no-shrink {flags} '{name}'")).remove(0);
    assert_eq!(std::fs::read(desk.path(name)).unwrap(), source.as_ref(), "the source was changed");
    format!(
        "{} {}",
        result["verdict"].as_str().unwrap(),
        result["reason"].as_str().unwrap_or_default()
    )
    .trim()
    .to_owned()
}

#[test]
fn java_runs_however_it_is_kept() {
    let desk = Desk::new();
    if !has("javac") {
        return;
    }
    let source = "package 백준.gold;\nclass 노드 {}\npublic class 젤다_4485 {\n  // 주석\n  public static void main(String[] a) {\n    int 거리 = 0; System.out.println(거리);\n  }\n}\n";
    assert_eq!(verdict(&desk, "풀이 1.java", source, ""), "AC");
    assert_eq!(verdict(&desk, "cp949.JAVA", encoding_rs::EUC_KR.encode(source).0, ""), "AC");
    assert_eq!(
        verdict(&desk, "4485. 젤다", format!("\u{feff}{}", source.replace('\n', "\r\n")), ""),
        "AC"
    );
    Ran::of(desk.command("grade boj22116 --cases one cp949.JAVA").env("LC_ALL", "POSIX"))
        .is(0, &[]);
    let main =
        |body: &str| format!("class A {{ public static void main(String[] a) {{ {body} }} }}");
    assert_eq!(verdict(&desk, "heap.java", main("long[] all = new long[500_000_000];"), ""), "MLE");
    assert_eq!(verdict(&desk, "three.java", main("System.exit(3);"), ""), "RE");
    assert!(
        verdict(&desk, "broken.java", main("int x = ;"), "")
            .contains("illegal start of expression")
    );
}

#[test]
fn other_languages_run_however_they_are_kept() {
    let desk = Desk::new();
    let korean = |source: &str| encoding_rs::EUC_KR.encode(source).0.into_owned();
    let table: [(&str, &str, Vec<u8>, &str); 11] = [
        ("rustc", "no extension", "use std::io;\nfn main() { println!(\"0\"); }".into(), "AC"),
        (
            "g++",
            "answer",
            "#include <iostream>\nint main() {\n#ifdef ONLINE_JUDGE\nstd::cout << 0;\n#endif\n}"
                .into(),
            "AC",
        ),
        (
            "gcc",
            "plain",
            "#include <stdio.h>\nint main() { int new = 0; printf(\"%d\", new); }".into(),
            "AC",
        ),
        (
            "python3",
            "heapq.py",
            korean("# -*- coding: cp949 -*-\nimport heapq\n거리 = 0\nprint(거리)"),
            "AC",
        ),
        ("python3", "indent.py", "if 1:\nprint(0)".into(), "CE"),
        (
            "node",
            "relative.js",
            "console.log(require('fs').readFileSync('dev/stdin').length - 4)".into(),
            "AC",
        ),
        (
            "node",
            "module.mjs",
            "import fs from 'fs'; console.log(fs.readFileSync('/dev/stdin').length - 4)".into(),
            "AC",
        ),
        ("kotlinc", "sol.kt", "package a.b\nfun main() { println(0) }".into(), "AC"),
        (
            "rustc",
            "leet.cpp",
            "class Solution { public: int remain() { return 0; } }; // no main".into(),
            "CE This is a function",
        ),
        (
            "rustc",
            "leet.py",
            "class Solution:\n    def swimInWater(self, grid):\n        return 0".into(),
            "CE This is a function",
        ),
        (
            "rustc",
            "Leet.java",
            "class Solution { int f(int[][] g) { return 0; } }".into(),
            "CE This is a function",
        ),
    ];
    for (tool, name, source, expected) in table {
        if has(tool) {
            let found = verdict(&desk, name, source, "");
            assert!(found.starts_with(expected), "{name}: {found}");
        }
    }
}

#[test]
fn pypy_runs_on_request() {
    if has("pypy3") {
        let results = Desk::new().report("grade boj4485 --language pypy --only sample cases/boj4485/submissions/ac/dijkstra.py cases/boj4485/submissions/wa/right-down-only.py");
        assert_eq!(
            [&results[0]["verdict"], &results[1]["verdict"], &results[0]["language"]],
            ["AC", "WA", "pypy"]
        );
    }
}

#[test]
fn limits_follow_the_language_the_problem_and_the_flags_in_that_order() {
    let desk = Desk::new();
    desk.write(
        "../config/gridjudge/languages.toml",
        "[python]\nversion = []\nlocate = []\ncompile = []\nrun = [\"sh\", \"{dir}/{source}\"]\n",
    );
    desk.write("shell.py", "echo 0");
    let limits = |args: &str| {
        let result =
            desk.report(&format!("grade {args} shell.py --only example --no-shrink")).remove(0);
        (
            result["limits"]["time_ms"].as_u64().unwrap(),
            result["limits"]["memory_kib"].as_u64().unwrap() >> 10,
        )
    };
    assert_eq!(limits("boj4485"), (5_000, 544));
    assert_eq!(limits("boj1261"), (1_000, 128));
    assert_eq!(limits("boj22116"), (40_000, 1056));
    assert_eq!(limits("boj22116 --time-limit 1.5s --memory-limit 64M"), (1_500, 64));
}

#[test]
fn the_cache_is_keyed_by_source_flags_and_version_and_shared_safely() {
    let desk = Desk::new();
    let language = |version: &str, flag: &str| {
        let compile = format!("[\"sh\", \"-c\", \"sleep 0.2; cp {{source}} built\", \"{flag}\"]");
        desk.write("l.toml", format!("[zz]\nextensions = [\"zz\"]\nversion = [\"echo\", \"{version}\"]\ncompile = {compile}\nrun = [\"sh\", \"{{dir}}/built\"]\n"));
    };
    let entries_after_four_runs = || {
        let mut command = desk.command("grade boj22116 --cases one --languages l.toml a.zz");
        command
            .env("GRIDJUDGE_CACHE", desk.elsewhere("cache"))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        for child in [(); 4].map(|()| command.spawn().unwrap()) {
            Ran::from(child.wait_with_output().unwrap()).is(0, &[]);
        }
        std::fs::read_dir(desk.elsewhere("cache")).unwrap().count()
    };
    let steps = [
        ("1", "x", "echo 0", 1),
        ("1", "x", "echo 0", 1),
        ("2", "x", "echo 0", 2),
        ("2", "y", "echo 0", 3),
        ("2", "y", "echo  0", 4),
    ];
    for (version, flag, source, entries) in steps {
        language(version, flag);
        desk.write("a.zz", source);
        assert_eq!(entries_after_four_runs(), entries);
    }
}
