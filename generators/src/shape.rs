//! A grid's rows and columns. The public items take and give these as a pair.

use gridjudge_checker::problem::Bounds;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
}

impl Shape {
    pub(crate) fn smallest(bounds: &Bounds) -> Self {
        bounds.smallest().into()
    }

    pub(crate) fn largest(bounds: &Bounds) -> Self {
        bounds.largest().into()
    }

    pub(crate) fn cells(self) -> usize {
        self.rows * self.cols
    }
}

impl From<(usize, usize)> for Shape {
    fn from((rows, cols): (usize, usize)) -> Self {
        Self { rows, cols }
    }
}

impl From<Shape> for (usize, usize) {
    fn from(shape: Shape) -> Self {
        (shape.rows, shape.cols)
    }
}
