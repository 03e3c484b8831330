//! Names a slow mistake, where the inputs that hurt a program hurt that mistake's model and no other.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;

use super::finding::{CostFinding, CostKind};
use super::fit::{self, TimeRange};
use super::growth::{Climb, PowerLaw};
use super::stopwatch::TimedRun;
use super::study::{Resource, Study};
use super::{source_signs, unless_cut_short};
use crate::task::NamedMistake;
use crate::task::cost::Suspect;

/// The inputs are of a size at which one like the failing input takes this long beyond start-up.
const AIMED_AT: Duration = Duration::from_millis(12);
/// A program that hangs on tiny inputs is also run on some of this side, where entries can multiply.
const ROOMY_SIDE: usize = 24;
/// Of the effort that is left. The rest is for the models.
const SHARE_FOR_RUNS: f64 = 0.6;
const FEWEST_KINDS: usize = 6;
/// A model fits if its time for a step varies by no more than this factor.
const FITS: f64 = 2.5;
/// How much worse every other mistake must fit.
const LEAD: f64 = 1.4;
const MOST_ALIKE: usize = 3;
/// No program takes longer to read a cell and search it once.
const TIME_FOR_A_CELL: Duration = Duration::from_nanos(500);

/// Adds the mistake to `finding`, or those between which its times cannot decide.
pub fn name(study: &mut Study, climb: &Climb, finding: &mut CostFinding) -> Result<()> {
    let mut suspects = study.scaling.suspects();
    let sources = study.judge.program.sources();
    suspects.retain(|suspect| !source_signs::rule_out(suspect.id, &sources));
    let aim = AIMED_AT.max(study.startup * 3 / 2);
    let sizes = sizes(study, climb, finding, aim);
    if suspects.is_empty() || sizes.is_empty() {
        return Ok(());
    }
    let mut runs = Vec::new();
    // Of a run that may never end, it only matters that it clearly takes time.
    let beyond_the_aim = if finding.cost.kind == CostKind::Endless { 2 } else { 4 };
    let kinds = contrast(study, &sizes, study.startup + beyond_the_aim * aim, &mut runs)?;
    if kinds < FEWEST_KINDS {
        return Ok(());
    }
    // The smallest measurable run of the climb is the noisiest.
    let is_worth_it = |run: &&TimedRun| study.net_time(run) >= study.least_measurable();
    runs.extend(climb.ended.iter().filter(is_worth_it).skip(1).take(2).cloned());
    runs.extend(finding.example.clone());
    let evidence = in_order(study, runs);

    let mut fitting = Vec::new();
    for suspect in &suspects {
        if let Some(spread) = best_spread(study, suspect, &evidence)? {
            fitting.push((spread, suspect));
        }
    }
    fitting.sort_by(|(first, _), (second, _)| first.total_cmp(second));
    let Some(&(best, suspect)) = fitting.first().filter(|(spread, _)| *spread <= FITS) else {
        return Ok(());
    };
    fitting.retain(|(spread, _)| *spread <= FITS.max(LEAD * best));
    if fitting.len() == 1 {
        let grounds = format!(
            "Its times on {} inputs of {kinds} kinds go as this mistake's steps do, and as no other's that it may have.",
            evidence.len()
        );
        let Suspect { id, summary, hint, .. } = suspect;
        finding.cost.mistake = Some(NamedMistake::by_cost(id, summary, hint, grounds));
    } else if fitting.len() <= MOST_ALIKE {
        finding.cost.alike = fitting.iter().map(|(_, suspect)| suspect.id).collect();
        finding.cost.alike.sort_unstable();
    }
    Ok(())
}

/// The sides at which kinds of input are compared. None where no slow mistake is the cause.
fn sizes(study: &Study, climb: &Climb, finding: &CostFinding, aim: Duration) -> Vec<usize> {
    let example = finding.example.as_ref().map(TimedRun::n);
    match finding.cost.kind {
        CostKind::Growth => {
            let law = PowerLaw::fit(study, Resource::Time, &climb.ended);
            law.map(|law| law.size_for(aim.as_secs_f64())).into_iter().collect()
        }
        CostKind::Explodes => {
            let largest_first = climb.ended.iter().rev();
            let slow = largest_first.take_while(|run| study.net_time(run) >= aim / 2).last();
            slow.map(TimedRun::n).or(example).map_or(Vec::new(), |n| vec![n, 2 * n])
        }
        CostKind::Endless => example.map_or(Vec::new(), |n| vec![n + 1, ROOMY_SIDE]),
        _ => Vec::new(),
    }
}

/// Adds runs on each kind of input that there is time for, and returns how many kinds those are.
fn contrast(
    study: &mut Study,
    sizes: &[usize],
    limit: Duration,
    runs: &mut Vec<TimedRun>,
) -> Result<usize> {
    let is_over = study.stopwatch.after_share(SHARE_FOR_RUNS);
    let mut seen = HashSet::new();
    let mut kinds = 0;
    for series in study.scaling.contrasts().iter().take_while(|_| !is_over()) {
        let before = runs.len();
        for &n in sizes {
            let input = (series.at)(n)?;
            if (input.is_legal || study.takes_any_shape) && seen.insert(input.data.input.clone()) {
                let run = unless_cut_short(study.quicker_of_two(input, limit, 3 * AIMED_AT))?;
                let was_stopped = run.as_ref().is_none_or(TimedRun::was_stopped);
                runs.extend(run.filter(TimedRun::is_telling));
                if was_stopped {
                    break;
                }
            }
        }
        kinds += usize::from(runs.len() > before);
    }
    Ok(kinds)
}

struct TimedInput {
    run: TimedRun,
    time: TimeRange,
}

/// In the order that rules a wrong model out soonest: from the quickest run on, but with the first
/// that clearly took time in second place.
fn in_order(study: &Study, runs: Vec<TimedRun>) -> Vec<TimedInput> {
    let noise = Duration::from_millis(1).max(study.startup * 2 / 3);
    let time_of = |run: &TimedRun| {
        // Reading and one plain search are in no slow model's steps.
        let cells = run.input.size.total;
        let at_most = TIME_FOR_A_CELL.mul_f64(cells as f64).max(study.startup);
        let as_large = runs.iter().filter(|other| other.input.size.total >= cells);
        let common_work = as_large.map(|other| study.net_time(other)).fold(at_most, Duration::min);
        let net = study.net_time(run);
        TimeRange {
            least: net.saturating_sub(noise + common_work).as_secs_f64(),
            most: (!run.was_stopped()).then(|| (net + noise).as_secs_f64()),
        }
    };
    let mut all: Vec<TimedInput> =
        runs.iter().map(|run| TimedInput { time: time_of(run), run: run.clone() }).collect();
    all.sort_by_key(|one| (one.run.was_stopped(), one.run.time()));
    let is_slow =
        |one: &TimedInput| one.time.least > noise.as_secs_f64() && one.time.most.is_some();
    if let Some(first_slow) = all.iter().position(is_slow).filter(|&index| index > 0) {
        all[1..=first_slow].rotate_right(1);
    }
    all
}

/// Of the suspect's first model that fits, or else of its best, unless all are ruled out.
fn best_spread(study: &Study, suspect: &Suspect, evidence: &[TimedInput]) -> Result<Option<f64>> {
    let times: Vec<TimeRange> = evidence.iter().map(|one| one.time).collect();
    let mut best: Option<f64> = None;
    for model in &suspect.models {
        let spread = fit::spread(&times, |index, most| {
            study.stopwatch.check()?;
            model(&evidence[index].run.input.data, most)
        })?;
        best = best.into_iter().chain(spread).reduce(f64::min);
        if best.is_some_and(|best| best <= FITS) {
            break;
        }
    }
    Ok(best)
}
