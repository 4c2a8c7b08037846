//! Hints from one clue or from two. When a safe cell depends on a mine that has no flag,
//! the hint is to flag that mine, so that each hint is one step with one reason.

use super::{MinesAdvice, MinesReason, Sight, pattern_of};
use crate::grid::Cell;
use crate::mines::logic::{Known, Logic, Step};
use crate::rules::Action;

/// A step, and one cell that it decides.
#[derive(Clone, Copy)]
struct Finding {
    step: Step,
    cell: Cell,
}

impl Sight {
    /// `proved` has drawn every conclusion that one clue or two allow.
    pub(super) fn simple_advice(&self, proved: &Logic) -> Option<MinesAdvice> {
        let safe = self.cells_where(|cell| proved.known(cell) == Known::Safe);
        if safe.is_empty() {
            return None;
        }
        let mut logic = self.clues.clone();
        for flag in
            self.cells_where(|cell| self.is_flagged(cell) && proved.known(cell) == Known::Mine)
        {
            logic.decide(flag, Known::Mine);
        }
        let wrong_flag = self.nearest(&self.flagged_among(&safe));
        let goals = if wrong_flag.is_some() {
            wrong_flag.as_slice()
        } else {
            &safe
        };
        let proof = match self.at_a_glance(&logic, goals) {
            Some(finding) => Proof::of(finding, &[]),
            None => self.prove(logic.clone(), goals)?,
        };
        Some(match wrong_flag {
            Some(flag) => self.clear(flag, MinesReason::WrongFlag, proof.clues, proved),
            None => explain(proof.first, &logic),
        })
    }

    /// The nearest of these safe cells that touches a clue with all its flags.
    fn at_a_glance(&self, logic: &Logic, goals: &[Cell]) -> Option<Finding> {
        let spent_clue_beside = |cell| {
            let mut around = logic.size().neighbours(cell);
            around.find(|&clue| logic.is_live(clue) && logic.lacking(clue) == 0)
        };
        let mut plain = goals.to_vec();
        plain.retain(|&cell| spent_clue_beside(cell).is_some());
        let cell = self.nearest(&plain)?;
        let step = logic.step_alone(spent_clue_beside(cell)?)?;
        Some(Finding { step, cell })
    }

    /// Reasons until it reaches one of these safe cells.
    fn prove(&self, mut logic: Logic, goals: &[Cell]) -> Option<Proof> {
        logic.look_first_near(self.focus);
        let mut findings = Vec::new();
        let mut decided = Vec::new();
        loop {
            let step = logic.next_step()?;
            logic.take(step, &mut decided);
            while let Some(cell) = decided.pop() {
                if goals.contains(&cell) {
                    return Some(Proof::of(Finding { step, cell }, &findings));
                }
                findings.push(Finding { step, cell });
            }
        }
    }
}

struct Proof {
    /// The finding that rests on no other.
    first: Finding,
    clues: Vec<Cell>,
}

impl Proof {
    /// Works back from the goal, through the earlier findings that its clues touch.
    fn of(goal: Finding, earlier: &[Finding]) -> Self {
        let mut proof = Self {
            first: goal,
            clues: Vec::new(),
        };
        proof.rest_on(goal);
        for &finding in earlier.iter().rev() {
            if proof.clues.iter().any(|&clue| clue.touches(finding.cell)) {
                proof.rest_on(finding);
            }
        }
        proof
    }

    fn rest_on(&mut self, finding: Finding) {
        self.first = finding;
        for clue in [finding.step.full, finding.step.spent] {
            if let Some(clue) = clue.filter(|clue| !self.clues.contains(clue)) {
                self.clues.push(clue);
            }
        }
    }
}

/// Explains one of the cells that a step decides: a safe one, if there is any.
pub fn explain_step(step: Step, logic: &Logic) -> MinesAdvice {
    let mut decided = Vec::new();
    logic.clone().take(step, &mut decided);
    let cell = decided[decided.len() - 1];
    explain(Finding { step, cell }, logic)
}

fn explain(Finding { step, cell }: Finding, logic: &Logic) -> MinesAdvice {
    let is_mine = step.full.is_some_and(|full| full.touches(cell));
    let pair = step.pair();
    let mut advice = match (pair, is_mine) {
        (None, false) => MinesAdvice::new(MinesReason::OneClueSafe, Action::Click, cell),
        (None, true) => MinesAdvice::new(MinesReason::OneClueMine, Action::Hold, cell),
        (Some(_), false) => MinesAdvice::new(MinesReason::TwoCluesSafe, Action::Click, cell),
        (Some(_), true) => MinesAdvice::new(MinesReason::TwoCluesMine, Action::Hold, cell),
    };
    let (own, other) = if is_mine {
        (step.full, step.spent)
    } else {
        (step.spent, step.full)
    };
    advice.pattern = pattern_of(step, logic);
    advice.clues = [own.as_slice(), other.as_slice()].concat();
    if let Some((full, spent)) = pair {
        let is_shared = |&cell: &Cell| cell.touches(spent) && logic.known(cell) == Known::Nothing;
        advice.shared = logic.size().neighbours(full).filter(is_shared).collect();
        advice.count = logic.lacking(spent) as usize;
    }
    advice
}
