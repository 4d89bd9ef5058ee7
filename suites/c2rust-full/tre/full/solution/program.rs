//! Compiles the tree of a pattern into a nondeterministic automaton.

use crate::charset::CharSet;
use crate::subject::Assertion;
use crate::syntax::{Node, Pattern, Repetition};

/// The index of an instruction.
pub type State = usize;

pub enum Instruction {
    /// Performs the step, and if it succeeds goes on at the state.
    Step(Step, State),
    /// Goes on at either state, and prefers the first.
    Fork(State, State),
    Accept,
}

pub enum Step {
    Character(CharSet),
    Assertion(Assertion),
    BackReference(usize),
    GroupStart(usize),
    GroupEnd(usize),
    /// Starts a part of the pattern whose longer matches are preferred to its shorter ones.
    LongestStart,
    LongestEnd,
}

pub struct Program {
    pub instructions: Vec<Instruction>,
    pub start: State,
    /// The number of groups, including the whole match.
    pub span_count: usize,
    pub referenced_groups: Vec<usize>,
}

impl Program {
    pub fn compile(pattern: &Pattern) -> Self {
        let mut compiler = Compiler {
            instructions: Vec::new(),
            prefers_longest: !pattern.has_minimal_repetition,
        };
        let accept = compiler.emit(Instruction::Accept);
        let start = compiler.node(&pattern.root, accept);
        Self {
            instructions: compiler.instructions,
            start,
            span_count: pattern.group_parents.len() + 1,
            referenced_groups: pattern.referenced_groups.iter().copied().collect(),
        }
    }
}

/// Works backwards: each method is given the state that follows, and returns the one to enter at.
struct Compiler {
    instructions: Vec<Instruction>,
    prefers_longest: bool,
}

impl Compiler {
    fn emit(&mut self, instruction: Instruction) -> State {
        self.instructions.push(instruction);
        self.instructions.len() - 1
    }

    fn step(&mut self, step: Step, next: State) -> State {
        self.emit(Instruction::Step(step, next))
    }

    fn node(&mut self, node: &Node, next: State) -> State {
        match node {
            Node::Character(set) => self.step(Step::Character(set.clone()), next),
            Node::Assertion(assertion) => self.step(Step::Assertion(*assertion), next),
            Node::BackReference(group) => self.step(Step::BackReference(*group), next),
            Node::Group(group, body) => {
                let end = self.step(Step::GroupEnd(*group), next);
                let entry = self.node(body, end);
                self.step(Step::GroupStart(*group), entry)
            }
            Node::Sequence(pieces) => {
                let backwards = pieces.iter().rev();
                backwards.fold(next, |next, piece| self.node(piece, next))
            }
            Node::Alternatives(branches) => {
                self.longest(next, |compiler, end| compiler.alternatives(branches, end))
            }
            Node::Repeat(repetition, body) => self.longest(next, |compiler, end| {
                compiler.repeat(*repetition, body, end)
            }),
        }
    }

    /// Compiles a part that the POSIX rule makes as long as possible, if that rule applies.
    fn longest(&mut self, next: State, part: impl FnOnce(&mut Self, State) -> State) -> State {
        if !self.prefers_longest {
            return part(self, next);
        }
        let end = self.step(Step::LongestEnd, next);
        let entry = part(self, end);
        self.step(Step::LongestStart, entry)
    }

    fn alternatives(&mut self, branches: &[Node], next: State) -> State {
        let entries: Vec<State> = branches.iter().map(|it| self.node(it, next)).collect();
        entries
            .into_iter()
            .reduce(|earlier, later| self.emit(Instruction::Fork(earlier, later)))
            .unwrap_or(next)
    }

    fn repeat(&mut self, repetition: Repetition, body: &Node, next: State) -> State {
        let Repetition { min, max, minimal } = repetition;
        let choose_turn = |turn| {
            if minimal {
                Instruction::Fork(next, turn)
            } else {
                Instruction::Fork(turn, next)
            }
        };
        let (tail, leading_turns) = match max {
            Some(max) => {
                let optional_turns = (min..max).fold(next, |rest, _| {
                    let turn = self.node(body, rest);
                    self.emit(choose_turn(turn))
                });
                (optional_turns, min)
            }
            None => {
                // The fork that closes the loop is completed once the turn has a state.
                let fork = self.emit(choose_turn(next));
                let turn = self.node(body, fork);
                self.instructions[fork] = choose_turn(turn);
                match min {
                    0 => (fork, 0),
                    _ => (turn, min - 1),
                }
            }
        };
        (0..leading_turns).fold(tail, |rest, _| self.node(body, rest))
    }
}
