//! A level snake with the length of lane that makes the best path longest. Short lanes need only
//! thin walls.

use gridjudge_checker::Grid;

use super::Family;
use crate::canvas::Canvas;

pub(super) const FAMILY: Family = Family {
    name: "ripples",
    attacks: "bounded sweeps and short paths, where a long lane would not pay",
    slows_queues: false,
    draw,
};

fn draw(canvas: &mut Canvas) -> Grid {
    let mut best = snake(canvas, 0, 1);
    let mut longest = 0;
    let lanes = std::iter::successors(Some(canvas.cols - 1), |lane| Some(lane * 2 / 3));
    for lane in lanes.take_while(|&lane| lane > 0) {
        // In a permutation the route cannot be all low, so thicker walls may pay.
        let extras = if canvas.bounds.permutation { vec![0, lane / 4, lane / 2] } else { vec![0] };
        for extra in extras {
            let grid = snake(canvas, lane, canvas.wall(lane) + extra + 1);
            let length = canvas.path_length(&grid);
            if length > longest {
                longest = length;
                best = grid;
            }
        }
    }
    best
}

/// Lanes of this length, `pitch` apart: down the left side, and then along the bottom.
fn snake(canvas: &mut Canvas, lane: usize, pitch: usize) -> Grid {
    let mut route = canvas.route();
    for pair in 0..(canvas.rows - 1) / (2 * pitch) {
        route.to((2 * pair + 1) * pitch, lane).to((2 * pair + 2) * pitch, 0);
    }
    let bottom = canvas.rows - 1;
    if lane <= bottom {
        for col in (lane + pitch..canvas.cols.saturating_sub(2 * pitch)).step_by(2 * pitch) {
            route.down_to(bottom).to(bottom - lane, col).to(bottom, col + pitch);
        }
    }
    route.draw_to_goal();
    canvas.paint_level(&route)
}
