//! The real program as the subject that the shrinking and the diagnosis of a maze put questions to.

use std::collections::HashMap;
use std::slice;

use anyhow::Result;
use gridjudge_checker::compare::{Comparison, Mode};
use gridjudge_checker::maze::format::{
    AnswerFault, SolvedMazes, WrongAnswer, check_output, print_alike, read_answers, write_answers,
};
use gridjudge_checker::maze::{Answer, Instance, MazeProblem, find_maze_slip};
use gridjudge_checker::mistakes::Slip;
use gridjudge_generators::maze::{MazeReply, MazeSubject, MazeTrial, maze_weight};

use crate::task::maze::Maze;
use crate::task::{Judged, Trials};
use crate::verdict::Verdict;

/// Inputs of up to this many cells are remembered.
const SMALL: usize = 2000;

/// One run of the program, with its output read.
pub struct MazeRun {
    pub solved: SolvedMazes,
    pub judged: Judged,
    /// `None` unless it ended well, and what it printed for each maze can be told.
    pub replies: Option<Vec<MazeReply>>,
    pub wrong: Option<WrongAnswer>,
    pub slip: Option<Slip>,
}

impl MazeRun {
    pub fn new(problem: &MazeProblem, solved: SolvedMazes, judged: Judged) -> Result<Self> {
        let mut run = Self { solved, judged, replies: None, wrong: None, slip: None };
        let SolvedMazes { instances, answers, .. } = &run.solved;
        let verdict = run.judged.judgement.verdict;
        let stdout = &run.judged.judgement.run.stdout;
        if verdict == Verdict::Accepted {
            run.replies = Some(vec![MazeReply::Right; instances.len()]);
        } else if verdict.blames_output() {
            run.slip = find_maze_slip(problem, &run.solved, stdout);
            run.wrong = check_output(problem, instances, answers, Mode::Tokens, stdout)?.wrong;
            run.replies = run.wrong_replies(problem)?;
        }
        Ok(run)
    }

    pub fn trial(&self, fails: bool) -> MazeTrial {
        MazeTrial::new(fails, self.solved.answers.clone(), self.replies.clone())
    }

    /// The replies in an output that has a wrong answer, if it has one for each maze.
    fn wrong_replies(&self, problem: &MazeProblem) -> Result<Option<Vec<MazeReply>>> {
        let Some(wrong) = &self.wrong else { return Ok(None) };
        let SolvedMazes { instances, answers, .. } = &self.solved;
        let stdout = &self.judged.judgement.run.stdout;
        let printed = read_answers(problem, instances, stdout);
        if wrong.fault == AnswerFault::ExtraOutput {
            return Ok(None);
        } else if printed.len() < instances.len() {
            let is_alone = instances.len() == 1;
            return Ok(is_alone.then(|| vec![MazeReply::Unreadable(stdout.clone())]));
        }
        let mut replies = Vec::new();
        for (case, printed) in printed.into_iter().enumerate() {
            let is_right = case < wrong.case
                || (case > wrong.case
                    && is_right(problem, &instances[case], &answers[case], &printed)?);
            replies.push(if is_right { MazeReply::Right } else { MazeReply::Wrong(printed) });
        }
        Ok(Some(replies))
    }

    /// A right answer in another form is another failure than a wrong answer, and so is a slip.
    fn fails_as(&self, other: &Self) -> bool {
        let slip = |one: &Self| one.slip.as_ref().map(|slip| slip.id);
        self.judged.judgement.ends_as(&other.judged.judgement) && slip(self) == slip(other)
    }
}

fn is_right(
    problem: &MazeProblem,
    instance: &Instance,
    truth: &Answer,
    printed: &Answer,
) -> Result<bool> {
    if !matches!(printed, Answer::Path { .. }) {
        return Ok(print_alike(problem, instance, printed, truth));
    }
    let instances = slice::from_ref(instance);
    let text = write_answers(problem, instances, slice::from_ref(printed));
    let check = check_output(problem, instances, slice::from_ref(truth), Mode::Tokens, &text)?;
    Ok(check.comparison == Comparison::Same)
}

/// It remembers the simplest input that the program failed on.
pub struct MazeSubmission<'a, 'b> {
    maze: &'a Maze,
    pub trials: &'a mut Trials<'b>,
    /// Small inputs come up again and again, and a run of a slow starter is dear.
    known: HashMap<Vec<Instance>, MazeTrial>,
    pub simplest: MazeRun,
}

impl<'a, 'b> MazeSubmission<'a, 'b> {
    pub fn new(maze: &'a Maze, failure: MazeRun, trials: &'a mut Trials<'b>) -> Self {
        let known = HashMap::from([(failure.solved.instances.clone(), failure.trial(true))]);
        Self { maze, trials, known, simplest: failure }
    }

    /// Allows questions for this share of the effort that is left, and returns the simplest failing
    /// input so far.
    pub fn allow(&mut self, share: f64) -> Vec<Instance> {
        self.trials.allow(share);
        self.simplest.solved.instances.clone()
    }

    fn trial(&mut self, instances: &[Instance]) -> Result<MazeTrial> {
        let problem = &self.maze.problem;
        let solved = self.maze.solve(instances.to_vec())?;
        let data = self.maze.data_of(&solved);
        let judgement = self.trials.run(&data)?;
        let run = MazeRun::new(problem, solved, Judged { data, judgement })?;
        let trial = run.trial(run.fails_as(&self.simplest));
        let weight = |run: &MazeRun| maze_weight(problem, &run.solved.instances);
        if trial.fails && weight(&run) < weight(&self.simplest) {
            self.simplest = run;
        }
        Ok(trial)
    }
}

impl MazeSubject for MazeSubmission<'_, '_> {
    fn run(&mut self, instances: &[Instance]) -> Option<MazeTrial> {
        if let Some(trial) = self.known.get(instances) {
            return Some(trial.clone());
        }
        if self.is_spent() {
            return None;
        }
        let trial = self.trial(instances);
        let trial = self.trials.keep_error(trial)?;
        if instances.iter().map(|instance| instance.cells.len()).sum::<usize>() <= SMALL {
            self.known.insert(instances.to_vec(), trial.clone());
        }
        Some(trial)
    }

    fn is_spent(&self) -> bool {
        self.trials.is_spent()
    }

    fn is_dear_to_start(&self) -> bool {
        true
    }
}
