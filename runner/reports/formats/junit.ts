import { sum } from '../../../specs/lists.ts';
import { attemptName, type AttemptResult } from '../../../specs/results/attempt.ts';
import { shorten } from '../../../specs/visible.ts';
import { shortcomingsOf } from '../figures/figures.ts';
import { groupOf, suiteLabel } from '../figures/scores.ts';
import type { Trend } from '../figures/trend.ts';
import { evidenceOf } from '../stored/evidence.ts';
import { isOnlyReused, type StoredRun } from '../stored/load.ts';
import { markup, type Markup } from './markup.ts';

const BODY_CHARACTERS = 4000;

interface TestCase {
  classname: string;
  name: string;
  seconds: number;
  /** Absent for a pass. */
  outcome?: { tag: 'failure' | 'error' | 'skipped'; type: string; message: string; body: string };
}

function outcomeOf(run: StoredRun, result: AttemptResult): TestCase['outcome'] {
  const { verdict: type, passed, total, diagnosis } = result;
  if (type === 'pass') return undefined;
  if (type === 'unscored') return { tag: 'skipped', type, message: 'the task has no hidden case', body: '' };
  const body = shorten(
    [...evidenceOf(run, result), ...(diagnosis ? [diagnosis.instruction] : [])].join('\n'),
    BODY_CHARACTERS,
  );
  if (type === 'error') return { tag: 'error', type, message: shorten(body.split('\n')[0] ?? '', 200), body };
  return { tag: 'failure', type, message: `${type}: ${passed} of ${total} hidden cases pass`, body };
}

function attemptCase(run: StoredRun, result: AttemptResult): TestCase {
  const { task, seconds } = result;
  return {
    classname: task.split('/', 2).join('.'),
    name: attemptName(result),
    seconds,
    outcome: outcomeOf(run, result),
  };
}

/** A run that is unfinished or did nothing gets a suite of errors, so that it cannot look green. */
function suitesOf(run: StoredRun, mayReuse: boolean): { name: string; cases: TestCase[] }[] {
  const { config, attempts } = run.results;
  const suites = config.suites.map(({ name: suite, ...facts }) => ({
    name: `${run.name}: ${suiteLabel({ suite, ...facts })}`,
    cases: attempts.filter((result) => groupOf(result, 'suite') === suite).map((result) => attemptCase(run, result)),
  }));
  const cases = shortcomingsOf(run, mayReuse).map((fault): TestCase => {
    const outcome = { tag: 'error', type: 'run', message: `${run.name} ${fault}`, body: '' } as const;
    return { classname: 'portjudge', name: `the run ${fault.split(':')[0]}`, seconds: 0, outcome };
  });
  return cases.length === 0 ? suites : [...suites, { name: run.name, cases }];
}

function totals(cases: TestCase[]): Markup {
  const count = (tag: string): number => cases.filter(({ outcome }) => outcome?.tag === tag).length;
  const time = sum(cases.map(({ seconds }) => seconds)).toFixed(3);
  return markup`tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}" time="${time}"`;
}

function caseElement({ classname, name, seconds, outcome }: TestCase): Markup {
  const start = markup`    <testcase classname="${classname}" name="${name}" time="${seconds}"`;
  if (outcome === undefined) return markup`${start}/>\n`;
  const { tag, type, message, body } = outcome;
  return markup`${start}><${tag}${tag !== 'skipped' && markup` type="${type}"`} message="${message}">${body}</${tag}></testcase>\n`;
}

export function junitOf(runs: StoredRun[], trends: Trend[]): string {
  // A resumed sweep reuses the cells that it had finished, which is no fault. For a trend's latest night it is one.
  const hasNewResults = runs.some(({ results }) => !isOnlyReused(results));
  const latest = trends.map((trend) => trend.runs.at(-1));
  const suites = runs.flatMap((run) => suitesOf(run, hasNewResults && !latest.includes(run.name)));
  const elements = suites.map(
    ({ name, cases }) =>
      markup`  <testsuite name="${name}" ${totals(cases)}>\n${cases.map(caseElement)}  </testsuite>\n`,
  );
  const all = totals(suites.flatMap(({ cases }) => cases));
  return markup`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="portjudge" ${all}>\n${elements}</testsuites>\n`
    .source;
}
