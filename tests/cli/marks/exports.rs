//! Subtasks in packages for other judges.

use super::subtasks::cave;
use crate::support::has;

#[test]
fn dmoj_gets_a_batch_for_each_subtask() {
    let desk = cave();
    desk.run("export cave.toml --format dmoj --out dmoj").is(0, &[]);
    let (files, init) = (desk.files("dmoj"), desk.read("dmoj/init.yml"));
    let batches: Vec<&str> = init.split("\n- points: ").skip(1).collect();
    let inputs = |batch: &str| -> Vec<String> {
        batch.split([' ', ',']).filter(|word| word.ends_with(".in")).map(str::to_owned).collect()
    };
    for (batch, (points, name)) in batches.iter().zip([(20, "small"), (30, "binary"), (50, "full")])
    {
        assert!(
            batch.starts_with(&format!("{points}  # {name}\n  batched:\n  - {{in: ")),
            "{batch}"
        );
        let paths = inputs(batch).join(" ");
        desk.shell(&format!("cd dmoj && gridjudge validate ../cave.toml --subtask {name} {paths}"))
            .is(0, &[]);
    }
    assert_eq!(2 * inputs(batches[2]).len() + 2, files.len());
    assert!(desk.read("dmoj/statement.md").contains("Subtask small (20 points): size 2 to 4."));
}

#[test]
fn a_kattis_package_holds_a_scored_group_for_each_subtask() {
    let desk = cave();
    for _again in 0..2 {
        desk.run("export cave.toml --format kattis --out cave").is(0, &["BAPCtools does not read"]);
    }
    assert!(desk.read("cave/problem.yaml").contains("type: scoring\n"));
    assert!(desk.read("cave/data/secret/test_group.yaml").contains("max_score: 100\n"));
    let (small, full) =
        (desk.files("cave/data/secret/01-small"), desk.files("cave/data/secret/03-full"));
    assert!(small["test_group.yaml"].ends_with(b"max_score: 20\nscore_aggregation: pass-fail\n"));
    assert!(small.iter().all(|(name, bytes)| name.ends_with(".yaml") || full[name] == *bytes));
    desk.write("halves.toml", desk.read("cave.toml").replace("points = 20", "points = 20.5"));
    desk.run("export halves.toml --format kattis --out halves").is(2, &["only whole numbers"]);
}

#[test]
#[ignore = "slow"]
fn the_real_kattis_tools_give_the_same_scores() {
    let desk = cave();
    if !(has("g++") && has("verifyproblem") && has("bt")) {
        return;
    }
    desk.run("export cave.toml --format kattis-legacy --out legacy").is(0, &[]);
    let right = desk.read("cases/boj4485/submissions/ac/dijkstra.c");
    let partial = right.replace("printf(", "if (n <= 4) printf(");
    desk.write("legacy/submissions/partially_accepted/small.c", partial);
    desk.shell("verifyproblem legacy -p config data validators submissions")
        .is(0, &["0 errors", "AC (100)", "AC (20)"]);
    // BAPCtools reads no scores, so it checks all but those.
    desk.run("export cave.toml --format kattis --out current").is(0, &[]);
    desk.shell(
        "cd current && sed -i 's/^type: scoring/type: pass-fail/' problem.yaml && sed -i '/score/d' data/secret/test_group.yaml data/secret/*/test_group.yaml && bt validate --input --no-bar && bt run --no-bar --timeout 10",
    )
    .is(0, &[]);
}
