//! Paths and sources as people have them, and where each must go.

use std::fs;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::{PathNames, place};
use crate::repository::Catalog;
use crate::submission::languages::Languages;
use crate::submission::outline::Outline;

const PROGRAM: &str = "n = int(input())\nprint(n)\n";

struct Repository {
    catalog: Catalog,
    languages: Languages,
    _problems: tempfile::TempDir,
}

impl Repository {
    /// With a folder of one case at each of these paths.
    fn with(problems: &[&str]) -> Self {
        let root = tempfile::tempdir().unwrap();
        let top = root.path().join("problems");
        for folder in problems.iter().map(|name| top.join(name)) {
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join("1.in"), "1\n").unwrap();
            fs::write(folder.join("1.out"), "1\n").unwrap();
        }
        let folders = Vec::from_iter(top.exists().then_some(top));
        let languages = Languages::load(Some(Path::new("/dev/null"))).unwrap();
        Self { catalog: Catalog::new(&folders).unwrap(), languages, _problems: root }
    }

    /// The problem's name, or `?` and the guess.
    fn place(&self, path: &str, source: &str) -> String {
        let path = Path::new(path);
        let parts = path.with_extension("");
        let inner = parts.iter().rev().map(|name| name.to_str().unwrap().to_owned()).collect();
        let outline = Outline::of_text(source, self.languages.by_extension(path).unwrap());
        match place(&PathNames { inner, outer: Vec::new() }, &outline, None, &self.catalog) {
            Ok(placed) => self.catalog[placed.problem].name.clone(),
            Err(unplaced) => format!("?{}", unplaced.guess.unwrap_or_default()),
        }
    }

    /// Each line is what is expected, and then a path.
    fn check_paths(&self, table: &str) {
        let rows = table.lines().filter_map(|line| line.trim().split_once(' '));
        let wrong = rows.filter_map(|(expected, path)| {
            let found = self.place(path.trim(), PROGRAM);
            (found != expected).then(|| format!("{} is {found}, not {expected}", path.trim()))
        });
        assert_eq!(wrong.collect::<Vec<_>>(), Vec::<String>::new());
    }
}

#[test]
fn the_usual_layouts_are_placed() {
    Repository::with(&[]).check_paths(
        "boj4485 4485.py
        boj4485 BOJ_4485.py
        boj4485 B4485_kim.py
        boj4485 Main_1206_4485.py
        boj4485 Boj4485Zelda.py
        boj4485 G4_4485_v2.py
        boj4485 20231234_4485.py
        boj4485 230831_4485.py
        boj4485 2023_8/0831/4485.py
        boj4485 week12/[백준]4485번 젤다.py
        boj4485 boj/4485/src/main.py
        boj4485 4485/sol2.py
        boj4485 4485/1.py
        boj4485 boj/4000/4485.py
        boj2178 BOJ_2178_1600ms.py
        boj2178 2178_100x100.py
        boj2178 2178-maze-search.py
        boj2178 백준/Silver/2178.\u{2005}미로\u{2005}탐색/미로\u{2005}탐색.py
        boj1600 Baekjoon/백준/Gold/1600. 말 1194/말 1194.py
        swea1249 Baekjoon/SWEA/D4/1249.\u{2005}［S／W］\u{2005}4일차/［S／W］\u{2005}4일차.py
        swea1249 SW_Expert_Academy/Solution_1249.py
        programmers1844 프로그래머스/2/1844. 게임/게임.py
        leetcode778 0778-swim-in-rising-water/0778-swim-in-rising-water.py
        leetcode64 0064-minimum-path-sum/0064-minimum-path-sum.py
        leetcode64 leetcode/0064.py
        leetcode64 LeetCode/64. Minimum Path Sum.py
        leetcode1631 graphs/PathWithMinimumEffort.py
        leetcode1631 1631.py
        leetcode1091 lc/1000-1099/1091.py
        euler83 project-euler/p083.py
        euler83 euler083.py
        aoc2021-15 advent-of-code/2021/day15.py
        aoc2021-15 aoc21/15/part1.py
        aoc2021-15 aoc2021-15.py
        millionaire-madness kattis/millionairemadness.py
        millionaire-madness Millionaire Madness/solution.py
        cses1193 CSES/graphs/1193_labyrinth.py
        uva929 UVa/00929 - Number Maze.py",
    );
}

#[test]
fn another_judges_number_is_not_ours() {
    let repository = Repository::with(&[]);
    repository.check_paths(
        "?boj1631 boj/1631.py
        ?boj1631 B1631.py
        ?boj1249 백준문제/Main_1249.py
        ?boj1193 백준/Silver/1193. 분수/분수.py
        ?leetcode2178 leetcode-solutions/2178.py
        ?leetcode2178 2178-split-the-even-sum/2178-split-the-even-sum.py
        ?leetcode929 0929-count-mail-boxes.py
        ?codeforces1600 1600A.py
        ?codeforces1194 1194/B.py
        ?codeforces1261 cf/1261/main.py
        ?leetcode1631 boj-and-leetcode/1631.py
        ?aoc2022-15 aoc/2022/day15.py
        ?aoc2021-15-part2 aoc/2021/day15_part2.py
        ?1753 4485/1753.py
        ?4485 2178_4485.py",
    );
    let decomposed: String = "백준/1631.py".nfd().collect();
    assert_eq!(repository.place(&decomposed, PROGRAM), "?boj1631");
}

#[test]
fn dates_weeks_and_courses_are_no_problems() {
    Repository::with(&["boj/1012", "boj/1206", "boj/2023", "boj/1000", "boj/12100", "boj/2048"])
        .check_paths(
            "? 2023_9/0929/zelda.py
        ? 0929.py
        ? 2023/notes.py
        ? boj/2023/zelda.py
        ? 2023_10/1012/main.py
        ? 2023-10-12.py
        ? week64/a.py
        ? 64주차/main.py
        ? 2021/day15.py
        ? CS1600/homework.py
        ? base64.py
        ?1206 study/1206/zelda.py
        ?1012 Main_1206_1012.py
        boj1012 week3/1012.py
        boj1012 boj/1012/main.py
        boj1012 boj/1000/1012.py
        boj2023 boj/2023.py
        boj2023 백준/Gold/2023. 소수/소수.py
        boj12100 백준/Gold/12100. 2048 （Easy）/2048 （Easy）.py
        boj12100 BOJ_12100_2048.py",
        );
}

#[test]
fn the_users_problems_go_by_name_and_by_number() {
    Repository::with(&["knight-walk", "boj/1631", "7", "hw1", "1249"]).check_paths(
        "knight-walk KnightWalk.py
        knight-walk knight_walk_v2.py
        knight-walk kim_knight_walk.py
        knight-walk knight-walk/kim.py
        ? knight-walk-ii.py
        hw1 hw1.py
        7 7.py
        ? week7/a.py
        ?1631 1631.py
        boj1631 boj/1631.py
        leetcode1631 leetcode/1631.py
        1249 1249.py
        swea1249 swea/1249.py",
    );
}

#[test]
fn comments_place_a_source_or_keep_it_from_a_wrong_place() {
    let repository = Repository::with(&[]);
    for (expected, path, comment) in [
        ("boj4485", "team305/kim/sol.py", "# https://www.acmicpc.net/problem/4485"),
        ("boj1261", "algo-study-305/1261.py", ""),
        ("boj4485", "zelda.py", "# https://www.acmicpc.net/problem/4485"),
        ("boj4485", "zelda.py", "'''\n[백준] 골드 4, 4485번\n'''"),
        ("boj4485", "zelda.py", "# 4485번 젤다"),
        ("boj4485", "1206/zelda.py", "# boj.kr/4485"),
        ("boj4485", "2178.py", "# gridjudge: boj4485"),
        ("boj2178", "2178.py", "# similar to BOJ 7576"),
        ("boj2178", "boj/2178.py", "# acmicpc.net/problem/7576"),
        (
            "leetcode778",
            "a.py",
            "# https://leetcode.com/problems/swim-in-rising-water/description/",
        ),
        ("leetcode1631", "a.py", "# @lc app=leetcode id=1631 lang=python3"),
        (
            "programmers1844",
            "a.py",
            "# https://school.programmers.co.kr/learn/courses/30/lessons/1844",
        ),
        (
            "swea1249",
            "a.py",
            "# https://swexpertacademy.com/main/x.do?contestProbId=AV15QRX6APsCFAYD",
        ),
        ("euler83", "a.py", "# Project Euler, problem 83"),
        ("euler83", "a.py", "# https://projecteuler.net/problem=83"),
        ("aoc2021-15", "a.py", "# https://adventofcode.com/2021/day/15"),
        ("aoc2021-15", "2021/day15.py", "# Advent of Code"),
        ("cses1193", "a.py", "# https://cses.fi/problemset/task/1193/"),
        ("uva929", "a.py", "# https://onlinejudge.org/9/929.pdf"),
        ("uva929", "a.py", "# https://onlinejudge.org/index.php?page=show_problem&problem=870"),
        ("millionaire-madness", "a.py", "# https://open.kattis.com/problems/millionairemadness"),
        ("?boj1631", "1631.py", "# https://www.acmicpc.net/problem/1631"),
        ("?boj1631", "1631.py", "# for Baekjoon"),
        ("?boj1631", "leetcode/1631.py", "# BOJ 1631"),
        ("?codeforces1600", "1600.py", "# https://codeforces.com/contest/1600/problem/A"),
        ("?boj2178", "2178.py", "# BOJ 7576"),
        ("?boj2178", "a.py", "# BOJ 2178\n# BOJ 7576"),
        ("?aoc2021-15", "aoc/2021/15.py", "def part_two(): pass"),
        ("?", "a.py", "# like BOJ 7576"),
        ("?", "a.py", "name = 'BOJ 7576'\n# open('boj_2178.txt')"),
        ("?boj9", "4485.py", "# gridjudge: boj9"),
    ] {
        assert_eq!(repository.place(path, &format!("{comment}\n{PROGRAM}")), expected, "{comment}");
    }
    assert_eq!(repository.place("Main_1249.java", "package boj.gold;\nclass Main {}"), "?boj1249");
}

#[test]
fn a_function_belongs_to_a_judge_that_calls_it() {
    let repository = Repository::with(&["boj/1631"]);
    let method =
        |name: &str| format!("class Solution:\n    def {name}(self, a):\n        return 0\n");
    assert_eq!(repository.place("1631.py", &method("minimumEffortPath")), "leetcode1631");
    assert_eq!(repository.place("2206.py", &method("divide")), "?2206");
    assert_eq!(repository.place("1844.py", &method("replace")), "?1844");
    assert_eq!(
        repository.place("1844.py", "def solution(maps):\n    return 0\n"),
        "programmers1844"
    );
    assert_eq!(repository.place("a.py", &method("swimInWater")), "?leetcode778");
}
