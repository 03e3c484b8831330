//! The rules that turn what a run used into a verdict.

use std::time::Duration;

use anyhow::Result;

use crate::run::{Ending, Limit, Run, RunLimits, TooBusy, Usage};
use crate::submission::language::OutOfMemory;
use crate::verdict::{Judgement, Verdict};

/// Where several apply, the first of OLE, MLE, TLE and RE wins. `None` leaves it to the output.
pub fn verdict_of_ending(
    run: &Run,
    limits: RunLimits,
    full_heap: Option<&OutOfMemory>,
) -> Option<Verdict> {
    let Usage { ending, cpu, memory, .. } = run.usage;
    let heap_is_full = full_heap.is_some_and(|sign| {
        let says = |output: &Vec<u8>| String::from_utf8_lossy(output).contains(&sign.says);
        ending == Ending::Exited(sign.status)
            && [&run.stdout, &run.ignored_stdout, &run.stderr].into_iter().any(says)
    });
    match ending {
        Ending::Stopped(Limit::Output) => Some(Verdict::OutputLimit),
        _ if memory > limits.memory || heap_is_full => Some(Verdict::MemoryLimit),
        Ending::Stopped(_) => Some(Verdict::TimeLimit),
        _ if cpu > limits.time => Some(Verdict::TimeLimit),
        Ending::Exited(0) => None,
        Ending::Exited(_) | Ending::Signalled(_) => Some(Verdict::RuntimeError),
    }
}

pub fn is_within(usage: &Usage, limits: RunLimits) -> bool {
    usage.cpu <= limits.time && usage.memory <= limits.memory
}

/// The `first` run's judgement, unless it is a close call or was starved. Then it is run `alone` too.
pub fn settle(
    first: Result<Judgement>,
    limit: Duration,
    alone: impl FnOnce() -> Result<Judgement>,
) -> Result<Judgement> {
    let first = match first {
        Err(error) if error.is::<TooBusy>() => return alone(),
        first => first?,
    };
    let usage = first.run.usage;
    if !is_close_call(first.verdict, &usage, limit) {
        return Ok(first);
    }
    let better = match alone() {
        Err(error) if error.is::<TooBusy>() && first.verdict == Verdict::Accepted => first,
        Err(error) => return Err(error),
        Ok(second) => {
            let keep_first =
                first_counts((first.verdict, usage.cpu), (second.verdict, second.run.usage.cpu));
            if keep_first { first } else { second }
        }
    };
    Ok(Judgement { close: true, ..better })
}

/// Whether a run with the machine to itself might get another verdict.
fn is_close_call(verdict: Verdict, usage: &Usage, limit: Duration) -> bool {
    let is_close = match usage.ending {
        // Where the system does not tell, it may have been waiting for a core.
        Ending::Stopped(stopped_by) => stopped_by == Limit::Wall && usage.idle.is_none(),
        _ => usage.cpu >= limit * 9 / 10,
    };
    is_close && matches!(verdict, Verdict::Accepted | Verdict::TimeLimit)
}

/// Of a close call's two runs, each as its verdict and its CPU time. A fault other than time counts.
fn first_counts(first: (Verdict, Duration), second: (Verdict, Duration)) -> bool {
    match (first, second) {
        ((Verdict::Accepted, _), (Verdict::TimeLimit, _)) => true,
        ((Verdict::Accepted, first), (Verdict::Accepted, second)) => first <= second,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Ending::{Exited, Signalled, Stopped};
    use Verdict::*;

    const LIMITS: RunLimits = RunLimits { time: Duration::from_secs(1), memory: 100 };

    fn run(ending: Ending, cpu_ms: u64, memory: u64) -> Run {
        let cpu = Duration::from_millis(cpu_ms);
        Run {
            usage: Usage {
                ending,
                cpu,
                wall: cpu,
                memory,
                idle: None,
                children_cpu: Duration::ZERO,
            },
            stdout: Vec::new(),
            ignored_stdout: Vec::new(),
            output_file_missing: false,
            stderr: b"heap full".to_vec(),
        }
    }

    #[test]
    fn a_limit_may_be_reached_and_the_gravest_excess_wins() {
        for (ending, cpu_ms, memory, verdict, within) in [
            (Exited(0), 999, 99, None, true),
            (Exited(0), 1000, 100, None, true),
            (Exited(0), 1001, 100, Some(TimeLimit), false),
            (Exited(0), 1000, 101, Some(MemoryLimit), false),
            (Exited(1), 1000, 100, Some(RuntimeError), true),
            (Signalled(11), 1, 1, Some(RuntimeError), true),
            (Signalled(11), 1001, 1, Some(TimeLimit), false),
            (Stopped(Limit::Wall), 1, 1, Some(TimeLimit), true),
            (Stopped(Limit::Cpu), 1500, 101, Some(MemoryLimit), false),
            (Stopped(Limit::Output), 1500, 101, Some(OutputLimit), false),
        ] {
            let run = run(ending, cpu_ms, memory);
            assert_eq!(verdict_of_ending(&run, LIMITS, None), verdict, "{run:?}");
            assert_eq!(is_within(&run.usage, LIMITS), within, "{run:?}");
        }
    }

    #[test]
    fn a_full_heap_takes_both_its_status_and_its_words() {
        for (status, says, verdict) in [
            (3, "heap full", MemoryLimit),
            (4, "heap full", RuntimeError),
            (3, "other", RuntimeError),
        ] {
            let sign = OutOfMemory { status, says: says.to_owned() };
            assert_eq!(
                verdict_of_ending(&run(Exited(3), 1, 1), LIMITS, Some(&sign)),
                Some(verdict)
            );
        }
    }

    #[test]
    fn only_time_makes_a_close_call() {
        for (verdict, ending, cpu_ms, is_close) in [
            (Accepted, Exited(0), 899, false),
            (Accepted, Exited(0), 900, true),
            (TimeLimit, Exited(0), 1400, true),
            (WrongAnswer, Exited(0), 950, false),
            (TimeLimit, Stopped(Limit::Cpu), 1500, false),
            (TimeLimit, Stopped(Limit::Wall), 1, true),
        ] {
            let usage = run(ending, cpu_ms, 1).usage;
            assert_eq!(is_close_call(verdict, &usage, LIMITS.time), is_close, "{usage:?}");
        }
        let slept = Usage { idle: Some(LIMITS.time), ..run(Stopped(Limit::Wall), 1, 1).usage };
        assert!(!is_close_call(TimeLimit, &slept, LIMITS.time));
    }

    #[test]
    fn a_starved_run_or_a_close_call_is_run_again_and_no_error_is_lost() {
        let result = |word: &str| {
            let (verdict, cpu_ms) = match word {
                "starved" => return Err(TooBusy { cpu: Duration::ZERO, wall: LIMITS.time }.into()),
                "broken" => return Err(anyhow::anyhow!("broken")),
                "fast" => (Accepted, 10),
                "near" => (Accepted, 950),
                "over" => (TimeLimit, 1050),
                _ => panic!("it was run again"),
            };
            let run = run(Exited(0), cpu_ms, 1);
            let (message, nearest_answer) = (None, None);
            Ok(Judgement { verdict, message, nearest_answer, run, close: false, is_finding: false })
        };
        for (first, second, expected) in [
            ("fast", "none", "AC"),
            ("broken", "none", "broken"),
            ("starved", "fast", "AC"),
            ("starved", "starved", "starved"),
            ("over", "near", "AC, close"),
            ("near", "over", "AC, close"),
            ("over", "over", "TLE, close"),
            ("near", "starved", "AC, close"),
            ("over", "starved", "starved"),
            ("near", "broken", "broken"),
        ] {
            let settled = match settle(result(first), LIMITS.time, || result(second)) {
                Ok(judgement) if judgement.close => format!("{}, close", judgement.verdict),
                Ok(judgement) => judgement.verdict.to_string(),
                Err(error) if error.is::<TooBusy>() => "starved".to_owned(),
                Err(error) => error.to_string(),
            };
            assert_eq!(settled, expected, "{first}, then {second}");
        }
    }

    #[test]
    fn the_better_time_counts_and_a_wrong_answer_is_never_forgiven() {
        let [less, more] = [950, 990].map(Duration::from_millis);
        assert!(first_counts((Accepted, less), (Accepted, more)));
        assert!(!first_counts((Accepted, more), (Accepted, less)));
        assert!(first_counts((Accepted, more), (TimeLimit, more)));
        assert!(!first_counts((TimeLimit, more), (Accepted, more)));
        assert!(!first_counts((Accepted, less), (WrongAnswer, more)));
    }
}
