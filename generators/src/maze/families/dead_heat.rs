//! Corridors in which one source of the hazard only just catches the walker, among others that do not.

use super::{MazeCanvas, MazeFamily, Method};

pub(super) const FAMILY: MazeFamily = MazeFamily {
    name: "dead-heat",
    attacks: "a tie with the hazard; a source of it that is overlooked",
    applies: |palette| palette.hazard().is_some(),
    method: Method::Drawn(draw),
};

fn draw(canvas: &mut MazeCanvas) {
    let blank = canvas.instance.clone();
    for _ in 0..canvas.searches(12) {
        let root = canvas.any_start();
        let mut corridor = canvas.burrow(root);
        // The hazard needs a way as long as the walker's, so the longest will not do.
        corridor.truncate(canvas.rng.between(corridor.len() / 4 + 1, corridor.len()));
        canvas.put_ends_on(&corridor);
        canvas.put_hazard(0..=i64::MAX, canvas.turn % 3);
        if canvas.put_hazard(-1..=-1, 1) {
            return;
        }
        canvas.instance = blank.clone();
    }
    // An open board has cells at every distance.
    canvas.fill(canvas.palette.ground);
    canvas.put_ends(canvas.central_start(), canvas.view.last());
    canvas.put_hazard(0..=i64::MAX, canvas.turn % 3);
    canvas.put_hazard(-1..=-1, 1);
}
