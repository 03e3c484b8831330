//! Fresh inputs of the problem's generators, or else the large ones of the problem that it changes.

use anyhow::Result;
use gridjudge_generators::suite::Group;

use super::External;
use super::generating::Generated;
use crate::cases::{Origin, TestCase};
use crate::task::heavy::{HeavyDraw, HeavyInput};

impl External {
    pub(super) fn heavy(
        &self,
        draw: HeavyDraw,
        like: Option<&TestCase>,
    ) -> Result<Option<HeavyInput>> {
        if self.can_answer() && !self.seeded_calls.is_empty() {
            let Generated { input, origin } = self.nth_input(draw.seed, draw.number)?;
            let data = self.validate_and_answer(input, &origin)?;
            let case = TestCase::new(origin, Group::Slow, Origin::Ready(data.clone()));
            return Ok(Some(HeavyInput { case, data }));
        }
        let Some(base) = &self.base else { return Ok(None) };
        let Some(HeavyInput { case, data }) = base.heavy_input(draw, like)? else {
            return Ok(None);
        };
        Ok(Some(HeavyInput { data: self.validate_and_answer(data.input, &case.name)?, case }))
    }
}
