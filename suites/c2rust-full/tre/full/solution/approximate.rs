//! Finds the cheapest approximate match as a shortest path through the automaton and the subject.

use crate::program::{Instruction, Program, State, Step};
use crate::subject::Subject;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

#[derive(Clone, Copy, PartialEq)]
pub enum Edit {
    Insertion,
    Deletion,
    Substitution,
}

impl Edit {
    pub const ALL: [Self; 3] = [Self::Insertion, Self::Deletion, Self::Substitution];
}

/// An array that is indexed by the kind of edit.
type PerEdit<T> = [T; Edit::ALL.len()];

/// The costs of edits and the inclusive limits on them. An absent limit allows any amount.
pub struct EditLimits {
    pub costs: PerEdit<u32>,
    pub max_cost: Option<i64>,
    pub max_of_kind: PerEdit<Option<u32>>,
    pub max_edits: Option<u32>,
}

impl Default for EditLimits {
    fn default() -> Self {
        Self {
            costs: [1; Edit::ALL.len()],
            max_cost: None,
            max_of_kind: PerEdit::default(),
            max_edits: None,
        }
    }
}

impl EditLimits {
    pub fn forbid_all_but(&mut self, allowed: &[Edit]) {
        for edit in Edit::ALL {
            if !allowed.contains(&edit) {
                self.max_of_kind[edit as usize] = Some(0);
            }
        }
    }
}

/// Returns the least cost of editing a part of the subject into a match, within the limits.
pub fn least_cost(program: &Program, subject: &Subject, limits: &EditLimits) -> Option<i64> {
    let mut search = Search {
        subject,
        limits,
        queue: BinaryHeap::new(),
    };
    for position in 0..=subject.characters.len() {
        let start = Situation {
            state: program.start,
            position,
            left_of_kind: limits.max_of_kind,
            edits_left: limits.max_edits,
        };
        search.enqueue(0, start);
    }
    let mut settled = HashSet::new();
    while let Some(Reverse((cost, situation))) = search.queue.pop() {
        if !settled.insert(situation) {
            continue;
        }
        match &program.instructions[situation.state] {
            Instruction::Accept => return Some(cost),
            Instruction::Fork(first, second) => {
                search.enqueue(cost, situation.moved(*first, 0));
                search.enqueue(cost, situation.moved(*second, 0));
            }
            Instruction::Step(step, next) => search.expand(cost, situation, step, *next),
        }
    }
    None
}

/// A place in the automaton and the subject, along with the edits that are still allowed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Situation {
    state: State,
    position: usize,
    left_of_kind: PerEdit<Option<u32>>,
    edits_left: Option<u32>,
}

impl Situation {
    fn moved(self, state: State, consumed: usize) -> Self {
        Self {
            state,
            position: self.position + consumed,
            ..self
        }
    }

    /// Counts an edit against the limits, unless one of them is used up.
    fn after_edit(mut self, edit: Edit) -> Option<Self> {
        let allowances = [&mut self.left_of_kind[edit as usize], &mut self.edits_left];
        for left in allowances.into_iter().flatten() {
            *left = left.checked_sub(1)?;
        }
        Some(self)
    }
}

struct Search<'a> {
    subject: &'a Subject,
    limits: &'a EditLimits,
    queue: BinaryHeap<Reverse<(i64, Situation)>>,
}

impl Search<'_> {
    fn expand(&mut self, cost: i64, from: Situation, step: &Step, next: State) {
        let upcoming = self.subject.at(from.position);
        if upcoming.is_some() && matches!(step, Step::Character(_) | Step::Assertion(_)) {
            self.enqueue_edit(cost, from.moved(from.state, 1), Edit::Insertion);
        }
        match step {
            Step::Character(set) => {
                self.enqueue_edit(cost, from.moved(next, 0), Edit::Deletion);
                match upcoming.map(|character| set.contains(character)) {
                    Some(true) => self.enqueue(cost, from.moved(next, 1)),
                    Some(false) => self.enqueue_edit(cost, from.moved(next, 1), Edit::Substitution),
                    None => {}
                }
            }
            Step::Assertion(assertion) if !self.subject.satisfies(*assertion, from.position) => {}
            // Back references are not supported in approximate matches.
            Step::BackReference(_) => {}
            _ => self.enqueue(cost, from.moved(next, 0)),
        }
    }

    fn enqueue_edit(&mut self, cost: i64, situation: Situation, edit: Edit) {
        if let Some(edited) = situation.after_edit(edit) {
            self.enqueue(cost + i64::from(self.limits.costs[edit as usize]), edited);
        }
    }

    fn enqueue(&mut self, cost: i64, situation: Situation) {
        if self.limits.max_cost.is_none_or(|max| cost <= max) {
            self.queue.push(Reverse((cost, situation)));
        }
    }
}
