//! Toolchains as people install them: each works, or is the judge's fault and never the source's.

use std::ffi::OsString;
use std::path::Path;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};

use crate::languages::verdict;
use crate::support::{Desk, Ran, available, has, wait_until};

const GRADE: &str = "grade boj22116 --cases one --no-shrink --time-limit 30s";
const JAVA: &str = "class A { public static void main(String[] a) { System.out.println(0); } }";

/// Our path with `folder` first.
fn path_with(folder: &Path) -> OsString {
    let rest = std::env::var_os("PATH").unwrap();
    std::env::join_paths([folder.to_owned()].into_iter().chain(std::env::split_paths(&rest)))
        .unwrap()
}

#[test]
fn a_compiler_or_a_runtime_that_lacks_something_here_is_je_with_a_flag_that_helps() {
    for broken in ["compile", "run"] {
        let desk = Desk::new();
        desk.script(
            "../kit/bin/tool",
            "#!/bin/sh\ntest -n \"$KIT_HOME\" || { echo no kit >&2; exit 1; }\nexec \"$@\"\n",
        );
        let tool = |step: &str| if step == broken { "\"tool\", " } else { "" };
        let commands = format!(
            "compile = [{}\"cp\", \"{{source}}\", \"built\"]\nrun = [{}\"sh\", \"{{dir}}/built\"]",
            tool("compile"),
            tool("run")
        );
        desk.write(
            "l.toml",
            format!("[zz]\nextensions = [\"zz\"]\ntiny_program = \"echo ok\"\n{commands}\n"),
        );
        desk.write("a.zz", "echo 0");
        desk.write("crash.zz", "exit 1");
        let run = |args: &str| {
            let mut command = desk.command(&format!("{args} --languages l.toml"));
            Ran::of(
                command.env("KIT_HOME", "set").env("PATH", path_with(&desk.elsewhere("kit/bin"))),
            )
        };
        let ran = run(&format!("{GRADE} a.zz"))
            .is(3, &["JE", "does not work in gridjudge's environment", "no kit", "--env"]);
        assert!(!ran.stdout.contains("RE ") && !ran.stdout.contains("CE "));
        run(&format!("{GRADE} a.zz --env KIT_HOME")).is(0, &[]);
        run(&format!("{GRADE} crash.zz --env KIT_HOME")).is(1, &["RE"]);
    }
}

#[test]
fn doctor_tries_each_toolchain_under_the_real_launch() {
    let desk = Desk::new();
    let table = "[zz]\nversion = [\"/bin/echo\", \"Zz 1\"]\ntiny_program = \"echo $WORD\"\nrun = [\"/bin/sh\", \"{dir}/{source}\"]\n";
    desk.write("l.toml", table);
    let doctor = |flags: &str| {
        let ran = Ran::of(
            desk.command(&format!("doctor --languages l.toml {flags}"))
                .env("PATH", "/nowhere")
                .env("WORD", "ok"),
        );
        let ran = ran.is(0, &["`rustc` is not on the PATH"]);
        ran.stdout
            .lines()
            .find(|line| line.contains("Zz 1"))
            .unwrap()
            .split_whitespace()
            .nth(1)
            .unwrap()
            .to_owned()
    };
    assert_eq!([doctor(""), doctor("--env WORD")], ["broken", "found"]);
}

#[test]
fn a_source_cannot_forge_a_judge_error() {
    let desk = Desk::new();
    for words in [
        "No space left on device",
        "linker `cc` not found",
        "Error occurred during initialization of VM",
    ] {
        assert!(
            verdict(&desk, "a.rs", format!("fn main() {{ compile_error!({words:?}) }}"), "")
                .starts_with("CE")
        );
        if has("gcc") {
            assert!(
                verdict(&desk, "a.c", format!("#error {words}\nint main() {{}}"), "")
                    .starts_with("CE")
            );
        }
    }
}

#[test]
fn a_compiler_that_an_inherited_limit_stops_is_je() {
    let desk = Desk::new();
    if !has("g++") {
        return;
    }
    desk.write("large.cpp", "#include <bits/stdc++.h>\nint main() { std::cout << std::regex_match(\"a\", std::regex(\"b\")); }");
    desk.write("forged.cpp", "#error out of memory\nint main() {}");
    let capped = |name: &str| desk.shell(&format!("ulimit -d 100000; gridjudge {GRADE} {name}"));
    capped("large.cpp").is(3, &["JE", "ulimit"]);
    capped("forged.cpp").is(1, &["CE"]);
}

#[test]
fn java_works_behind_a_version_managers_shims() {
    let desk = Desk::new();
    if !has("javac") {
        return;
    }
    desk.write("../home/.tool-versions", "java 17");
    for tool in ["java", "javac"] {
        let real = which::which(tool).unwrap();
        let shim = format!(
            "#!/bin/sh\ngrep -q java \"$HOME/.tool-versions\" || exit 126\nexec {real:?} \"$@\"\n"
        );
        desk.script(&format!("../home/.manager/shims/{tool}"), shim);
    }
    desk.write("A.java", JAVA);
    let mut command = desk.command(&format!("{GRADE} A.java"));
    command
        .env("HOME", desk.elsewhere("home"))
        .env("PATH", path_with(&desk.elsewhere("home/.manager/shims")));
    Ran::of(&mut command).is(0, &[]);
}

#[test]
fn a_tool_reads_the_rest_of_its_installation() {
    let layouts = [
        ("brew/Cellar/zz/1/bin", "brew/Cellar/library/2/answer", ""),
        ("conda/lib/zz/bin", "conda/conda-meta/answer", ""),
        ("zz/bin", "jdk/answer", "homes = [\"JAVA_HOME\"]"),
    ];
    for (bin, needed, key) in layouts {
        let desk = Desk::new();
        desk.write(&format!("../{needed}"), "0");
        desk.script(
            &format!("../{bin}/zz"),
            format!("#!/bin/sh\ncat {:?}\n", desk.elsewhere(needed)),
        );
        desk.write("l.toml", format!("[zz]\nextensions = [\"zz\"]\nrun = [\"zz\"]\n{key}\n"));
        desk.write("a.zz", "");
        let mut command = desk.command(&format!("{GRADE} a.zz --languages l.toml"));
        Ran::of(
            command
                .env("PATH", path_with(&desk.elsewhere(bin)))
                .env("JAVA_HOME", desk.elsewhere("jdk")),
        )
        .is(0, &[]);
    }
}

#[test]
fn packages_of_pip_install_user_are_found() {
    let desk = Desk::new();
    if !has("python3") {
        return;
    }
    let base = desk.elsewhere("local");
    let site = desk.shell(&format!("PYTHONUSERBASE={base:?} python3 -m site --user-site"));
    if available(site.status == 0, "a Python that is not in a virtual environment") {
        desk.write(&format!("{}/kit.py", site.stdout.trim()), "ZERO = 0");
        desk.write("a.py", "import kit\nprint(kit.ZERO)");
        Ran::of(desk.command(&format!("{GRADE} a.py")).env("PYTHONUSERBASE", base)).is(0, &[]);
    }
}

#[test]
fn a_version_command_has_limits_and_can_be_interrupted() {
    let desk = Desk::new();
    desk.write("a.zz", "");
    let language = |version: &str| {
        desk.write(
            "l.toml",
            format!("[zz]\nextensions = [\"zz\"]\nversion = {version}\nrun = [\"true\"]\n"),
        )
    };
    language("[\"yes\"]");
    desk.run(&format!("{GRADE} a.zz --languages l.toml")).is(3, &["`yes` was stopped"]);
    language("[\"sh\", \"-c\", \"touch asked; sleep 100\"]");
    let mut command = desk.command(&format!("{GRADE} a.zz --languages l.toml"));
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_until(|| desk.path("asked").exists());
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    Ran::from(child.wait_with_output().unwrap()).is(130, &[]);
    desk.assert_nothing_is_left();
}

/// `NEWEST_TOOLCHAINS` is a conda environment with current gcc, openjdk, kotlin, go and nodejs.
#[test]
#[ignore = "takes minutes"]
fn the_newest_toolchains_work() {
    let prefix = std::env::var_os("NEWEST_TOOLCHAINS");
    if !available(prefix.is_some(), "NEWEST_TOOLCHAINS") {
        return;
    }
    let (desk, prefix) = (Desk::new(), prefix.unwrap());
    let run = |args: &str| {
        let mut command = desk.command(&format!("{args} --time-limit 30s"));
        command
            .env("PATH", path_with(&Path::new(&prefix).join("bin")))
            .env("CONDA_PREFIX", &prefix);
        Ran::of(command.env_remove("JAVA_HOME")).is(0, &[])
    };
    desk.write("old.c", "less(a, b) int *a, *b; { return *a - *b; }\nvoid f(void (*g)(void *)) {}\nmain() { int n = 0, *p = n; f(less); printf(\"%d\", abs(n)); }");
    desk.write(
        "Compact.java",
        "record Cell(int n) {}\nvoid main() { IO.println(new Cell(0).n()); }",
    );
    run("grade boj22116 --cases one old.c Compact.java");
    for extension in ["c", "cpp", "rs", "java", "kt", "go", "js", "ts"] {
        run(&format!(
            "grade boj4485 --only sample cases/boj4485/submissions/ac/dijkstra.{extension}"
        ));
        run(&format!(
            "grade leetcode1631 --only sample {}/tests/fixtures/functions/leetcode.{extension}",
            crate::support::ROOT
        ));
    }
}
