import { type Coverage, placeOf, unionOf } from '../../../../oracle/coverage/coverage.ts';
import type { Call } from '../../../../oracle/survey/shape.ts';
import type { Definition } from '../../../../oracle/survey/survey.ts';
import type { Input } from '../../../../specs/suite/task.ts';

export interface Proposal extends Input {
  /** Absent where a model wrote the driver. */
  call?: Call;
  /** It comes from the documentation, so it can never be a hidden case. */
  isPublished?: boolean;
}

/** An input on which the driver ended well. */
export interface Sample extends Proposal {
  stdout: Buffer;
  coverage: Coverage;
}

export function hideable(samples: Sample[]): Sample[] {
  return samples.filter(({ isPublished }) => !isPublished);
}

export function pointsOf({ lines, branches }: Coverage): string[] {
  return [...branches, ...lines];
}

/** The branches of one function, or its lines if it has none. Empty if it is not measured. */
export function goalsOf(totals: Map<string, Coverage>, definition?: Definition): string[] {
  const all = definition && totals.get(definition.file);
  if (!all) return [];
  const isOwn = (point: string): boolean =>
    placeOf(point).line >= definition.first && placeOf(point).line <= definition.last;
  const branches = [...all.branches].filter(isOwn);
  return branches.length > 0 ? branches : [...all.lines].filter(isOwn);
}

export function missedGoals(goals: string[], samples: Sample[]): string[] {
  const reached = new Set(pointsOf(unionOf(samples.map(({ coverage }) => coverage))));
  return goals.filter((goal) => !reached.has(goal));
}

/** From 0 to 1, or null if the function is not measured. */
export function coverageOf(goals: string[], samples: Sample[]): number | null {
  return goals.length === 0 ? null : 1 - missedGoals(goals, samples).length / goals.length;
}

/** Few samples that reach all of the points that any does. Of two that add as much, the earlier is taken. */
export function cover(samples: Sample[], isWanted: (point: string) => boolean = () => true): Sample[] {
  let open = samples.map((sample) => ({ sample, adds: pointsOf(sample.coverage).filter(isWanted) }));
  const taken: Sample[] = [];
  while ((open = open.filter(({ adds }) => adds.length > 0)).length > 0) {
    const best = open.reduce((most, next) => (next.adds.length > most.adds.length ? next : most));
    const reached = new Set(best.adds);
    taken.push(best.sample);
    open = open.map(({ sample, adds }) => ({ sample, adds: adds.filter((point) => !reached.has(point)) }));
  }
  return taken;
}
