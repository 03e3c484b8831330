//! A problem's task, formats and bounds, put into words.

use gridjudge_checker::Problem;
use gridjudge_checker::problem::{Cells, Grids, Header};

use crate::task::package::{Notation, PackageStatement};

pub fn of(problem: &Problem, notation: &Notation) -> PackageStatement {
    PackageStatement {
        title: problem.title.clone(),
        source: problem.source.clone(),
        text: task(problem, notation),
        sections: vec![
            ("Input", input(problem, notation, sizes(problem))),
            ("Output", output(problem, notation)),
        ],
    }
}

pub fn task(problem: &Problem, notation: &Notation) -> String {
    match problem.statement.is_empty() {
        true => rules(problem),
        false => notation.statement(&problem.statement),
    }
}

pub fn rules(problem: &Problem) -> String {
    format!(
        "Find the path from the top left cell of a grid to the bottom right, moving up, down, left or right, on which {} is least.",
        problem.objective.describe()
    )
}

pub fn sizes(problem: &Problem) -> String {
    let bounds = &problem.bounds;
    let (least_rows, least_cols) = bounds.smallest();
    let (most_rows, most_cols) = bounds.largest();
    match bounds.square {
        true => format!("A grid is a square with a side from {least_rows} to {most_rows}."),
        false => format!(
            "A grid has from {least_rows} to {most_rows} rows and from {least_cols} to {most_cols} columns."
        ),
    }
}

/// `size` is the sentence on a grid's size.
pub fn input(problem: &Problem, notation: &Notation, size: String) -> String {
    let Problem { bounds, layout, .. } = problem;
    let mut input = vec![match layout.grids {
        Grids::One => "The input holds one grid.".to_owned(),
        Grids::Counted => "The first line holds the number of grids, which follow.".to_owned(),
        Grids::UntilZero => {
            "The input holds one or more grids, and ends with a size of 0, which is not a grid."
                .to_owned()
        }
    }];
    input.extend(
        match layout.header {
            Header::None => None,
            Header::Side => Some("a line with its side"),
            Header::RowsColumns => Some("a line with its number of rows and its number of columns"),
            Header::ColumnsRows => Some("a line with its number of columns and its number of rows"),
            Header::RowsThenColumns => {
                Some("a line with its number of rows and a line with its number of columns")
            }
        }
        .map(|header| format!("A grid starts with {header}.")),
    );
    input.push(match layout.cells {
        Cells::Spaced => {
            "Each row is a line of integers with single spaces between them.".to_owned()
        }
        Cells::Digits => "Each row is a line of digits with nothing between them.".to_owned(),
        Cells::Commas => "Each row is a line of integers with commas between them.".to_owned(),
        Cells::Brackets => {
            format!(
                "The cells are on one line, row by row, as in {}.",
                (notation.code)("[[1,2],[3,4]]")
            )
        }
    });
    input.push(size);
    input.push(match bounds.permutation {
        true => format!(
            "Its values are consecutive integers from {}, each used once.",
            bounds.values.start()
        ),
        false => {
            format!("Every value is from {} to {}.", bounds.values.start(), bounds.values.end())
        }
    });
    input.extend(
        bounds.corners.map(|corner| format!("The top left and bottom right cells are {corner}.")),
    );
    if layout.grids != Grids::One {
        input.push(format!(
            "There are at most {} grids, with at most {} cells in all.",
            layout.max_grids, layout.max_cells
        ));
    }
    input.join("\n")
}

pub fn output(problem: &Problem, notation: &Notation) -> String {
    let line = (notation.code)(&problem.output_line.replace("{answer}", "X").replace("{k}", "k"));
    let number = if problem.output_line.contains("{k}") {
        " and k is the number of the grid, counted from 1"
    } else {
        ""
    };
    format!("For each grid, print one line {line}, where X is the answer{number}.")
}
