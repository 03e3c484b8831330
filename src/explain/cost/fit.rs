//! How well a model's steps go with a program's times.
//!
//! If the program does what the model does, one time for a step serves for every input.

use anyhow::Result;

/// In seconds. Vector instructions get below a nanosecond, and an interpreter takes far more.
const QUICKEST_STEP: f64 = 0.2e-9;
const SLOWEST_STEP: f64 = 600e-9;
/// A model whose time for a step must vary by more than this factor is ruled out.
const RULED_OUT: f64 = 3.6;

/// Between which times, in seconds, the program's own work on one input lies.
#[derive(Clone, Copy, Debug)]
pub struct TimeRange {
    pub least: f64,
    /// `None` if it was stopped.
    pub most: Option<f64>,
}

/// By what factor the time for a step must vary over the inputs, unless the model is ruled out.
/// The runs that were stopped come last in `times`. `steps(index, most)` is the model's count on
/// that input, or `None` if it is over `most`.
pub fn spread(
    times: &[TimeRange],
    mut steps: impl FnMut(usize, u64) -> Result<Option<u64>>,
) -> Result<Option<f64>> {
    // A step takes at least so long on some input, and at most so long on some other.
    let mut at_least: f64 = 0.0;
    let mut at_most = f64::INFINITY;
    for (index, time) in times.iter().enumerate() {
        let worth_counting = match time.most {
            Some(most) => most / QUICKEST_STEP.max(at_least / RULED_OUT),
            // With more steps than this, it would have been stopped too.
            None => time.least / QUICKEST_STEP.max(at_least).max(at_most.min(SLOWEST_STEP)),
        };
        let Some(steps) = steps(index, worth_counting as u64)? else {
            if time.most.is_some() {
                return Ok(None);
            }
            continue;
        };
        let steps = steps.max(1) as f64;
        at_least = at_least.max(time.least / steps);
        at_most = at_most.min(time.most.map_or(f64::INFINITY, |most| most / steps));
        if at_least > SLOWEST_STEP || at_least > RULED_OUT * at_most {
            return Ok(None);
        }
    }
    Ok(Some((at_least / at_most).max(1.0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Times in milliseconds, of which the last is of a run that was stopped.
    fn of(model: [u64; 3]) -> Option<f64> {
        let ended = |millis: f64| TimeRange { least: millis / 1e3, most: Some(millis / 1e3) };
        let times = [ended(1.0), ended(10.0), TimeRange { least: 0.1, most: None }];
        let count = |index: usize, most| Ok(Some(model[index]).filter(|&steps| steps <= most));
        spread(&times, count).unwrap().map(f64::round)
    }

    #[test]
    fn a_model_fits_if_one_time_for_a_step_serves_every_input() {
        assert_eq!(of([100_000, 1_000_000, u64::MAX]), Some(1.0));
        assert_eq!(of([100_000, 3_000_000, u64::MAX]), Some(3.0));
        assert_eq!(of([100_000, 100_000, u64::MAX]), None);
    }

    #[test]
    fn a_model_is_ruled_out_if_it_ends_where_the_program_does_not() {
        assert_eq!(of([100_000, 1_000_000, 1_000_000]), None);
    }

    #[test]
    fn a_model_is_ruled_out_if_no_machine_takes_such_a_time_for_a_step() {
        assert_eq!(of([100, 1000, u64::MAX]), None);
        assert_eq!(of([100_000_000, 1_000_000_000, u64::MAX]), None);
    }
}
