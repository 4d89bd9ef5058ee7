import type { Sandboxes } from '../../images/sandboxes.ts';
import type { Example } from '../../specs/brief.ts';
import type { FreshCount } from '../../specs/formats/attempt.ts';
import type { Review } from '../../specs/results/attempt.ts';
import { inputId } from '../../specs/suite/cases.ts';
import type { Input } from '../../specs/suite/task.ts';
import type { Client } from '../gateway/client.ts';
import type { CaseResult } from '../judge/case-result.ts';
import type { VisibleTask } from '../judge/prepare.ts';
import { allowedInputs } from './allowed.ts';
import { type Comparison, isMismatch } from './comparison.ts';
import { fuzz } from './fuzz.ts';
import type { Notes } from './notes.ts';
import type { Refinement } from './options.ts';

/** All that a review may draw on. The hidden cases are not among it. */
export interface ReviewContext {
  sandboxes: Sandboxes;
  prepared: VisibleTask;
  refinement: Refinement;
  notes: Notes;
  /** Differs by task, attempt and round. */
  seed: string;
  tester?: Client;
}

/** A port's results on inputs that no earlier round had. */
export interface Fresh {
  fromTester: CaseResult[];
  fromMutator: CaseResult[];
  figures: Pick<Review, 'tester' | 'mutator'>;
  /** By the testing agent. */
  written: Input[];
  reply?: string;
  /** Whether the spec allows an input, as far as that can be told. Absent if any input will do. */
  isAllowed?: (input: Input) => boolean;
  /** The ids of this round's inputs and all earlier ones. */
  tried: Set<string>;
}

function countOf(inputs: Input[], results: CaseResult[]): FreshCount {
  return { written: inputs.length, usable: results.length, failed: results.filter(isMismatch).length };
}

/** First the testing agent's inputs, then mutants of those and of the visible ones. */
export async function testFresh(comparison: Comparison, context: ReviewContext): Promise<Fresh> {
  const { sandboxes, prepared, refinement, notes, tester, seed } = context;
  const tried = new Set([...notes.tried, ...[...prepared.examples, ...notes.regressions].map(inputId)]);
  const fresh: Fresh = { fromTester: [], fromMutator: [], figures: {}, written: [], tried };
  if (comparison.hasGivenUp) return fresh;

  if (tester && !(refinement.isPlain && notes.regressions.length > 0)) {
    const asking = { brief: prepared.brief.text, count: refinement.testerInputs, earlier: notes.written };
    // The gateway takes a while to load, and a run without a model does not need it.
    const { writeInputs } = await import('./tester.ts');
    const { inputs, reply } = await writeInputs(tester, { ...asking, signal: sandboxes.signal });
    const written = refinement.isPlain ? inputs : inputs.filter((input) => !tried.has(inputId(input)));
    const fromTester = await comparison.test(written);
    for (const input of written) tried.add(inputId(input));
    Object.assign(fresh, { written, reply, fromTester, figures: { tester: countOf(inputs, fromTester) } });
  }
  if (refinement.refine === 'ace' && !refinement.isPlain) {
    const known = [...prepared.examples, ...notes.written, ...fresh.written];
    fresh.isAllowed = await allowedInputs(sandboxes, comparison.oracle.task, known);
  }
  if (refinement.mutants > 0) {
    const starts: Example[] = [...prepared.examples, ...fresh.fromTester.map((result) => result.case)];
    const options = { starts, seed, count: refinement.mutants, tried, isAllowed: fresh.isAllowed };
    const { inputs, results, coverage } = await fuzz(comparison, options);
    for (const input of inputs) tried.add(inputId(input));
    fresh.fromMutator = results;
    fresh.figures.mutator = { ...countOf(inputs, results), coverage };
  }
  return fresh;
}
