//! Finds exact matches with a depth-first search that tries the preferred ways first.
//!
//! A thread that reaches a fork in the same situation as an earlier one has the same future and a
//! worse past, so it is dropped. Without back references, that leaves one visit to each fork for
//! each position in the subject.

use crate::program::{Instruction, Program, State, Step};
use crate::subject::Subject;
use std::cmp::Reverse;
use std::collections::HashSet;

/// A stretch of the subject, measured in characters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn contains(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }
}

/// Finds the preferred match, and returns the last span of each group.
pub fn search(program: &Program, subject: &Subject) -> Option<Vec<Option<Span>>> {
    let mut search = Search {
        program,
        subject,
        visited: HashSet::new(),
    };
    (0..=subject.characters.len()).find_map(|position| {
        if !program.referenced_groups.is_empty() {
            // Situations that hold spans seldom recur from a later start, and they are many.
            search.visited.clear();
        }
        let finished = search.explore(Thread {
            state: program.start,
            position,
            spans: vec![None; program.span_count],
        });
        finished.into_iter().next().map(|thread| thread.spans)
    })
}

#[derive(Clone)]
struct Thread {
    state: State,
    position: usize,
    spans: Vec<Option<Span>>,
}

/// Everything that the future of a thread depends on.
#[derive(PartialEq, Eq, Hash)]
struct Situation {
    state: State,
    position: usize,
    referenced_spans: Vec<Option<Span>>,
}

struct Search<'a> {
    program: &'a Program,
    subject: &'a Subject,
    visited: HashSet<Situation>,
}

impl Search<'_> {
    /// Returns the threads that finish the current part of the pattern, most preferred first.
    fn explore(&mut self, first: Thread) -> Vec<Thread> {
        let mut finished = Vec::new();
        let mut pending = vec![first];
        while let Some(mut thread) = pending.pop() {
            match &self.program.instructions[thread.state] {
                Instruction::Accept => return vec![thread],
                Instruction::Fork(preferred, other) => {
                    if self.is_first_visit(&thread) {
                        let mut fallback = thread.clone();
                        fallback.state = *other;
                        thread.state = *preferred;
                        pending.extend([fallback, thread]);
                    }
                }
                Instruction::Step(step, next) => {
                    thread.state = *next;
                    match step {
                        Step::LongestStart => {
                            pending.extend(self.explore(thread).into_iter().rev());
                        }
                        Step::LongestEnd => finished.push(thread),
                        _ => pending.extend(self.advance(thread, step)),
                    }
                }
            }
        }
        finished.sort_by_key(|thread| Reverse(thread.position));
        finished
    }

    fn is_first_visit(&mut self, thread: &Thread) -> bool {
        let groups = self.program.referenced_groups.iter();
        self.visited.insert(Situation {
            state: thread.state,
            position: thread.position,
            referenced_spans: groups.map(|&group| thread.spans[group]).collect(),
        })
    }

    /// Performs a step, and returns the thread unless the step fails.
    fn advance(&self, mut thread: Thread, step: &Step) -> Option<Thread> {
        let position = thread.position;
        let succeeded = match step {
            Step::Character(set) => {
                thread.position += 1;
                set.contains(self.subject.at(position)?)
            }
            Step::Assertion(assertion) => self.subject.satisfies(*assertion, position),
            Step::BackReference(group) => {
                let Span { start, end } = thread.spans[*group]?;
                let characters = &self.subject.characters;
                thread.position += end - start;
                characters[position..].starts_with(&characters[start..end])
            }
            Step::GroupStart(group) => {
                thread.spans[*group] = Some(Span {
                    start: position,
                    end: position,
                });
                true
            }
            Step::GroupEnd(group) => {
                thread.spans[*group].as_mut()?.end = position;
                true
            }
            Step::LongestStart | Step::LongestEnd => true,
        };
        succeeded.then_some(thread)
    }
}
