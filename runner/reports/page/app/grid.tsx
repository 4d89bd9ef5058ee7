import { Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { percent } from '../../tables/table.ts';
import type { AttemptRow, Overview } from '../data.ts';
import {
  Choice,
  colourOf,
  linkToAttempt,
  matchesSearch,
  Search,
  ShowMore,
  shownRows,
  toneOf,
  type ViewProps,
} from './controls.tsx';
import { linkTo } from './route.ts';

/** A task's attempts, by the index of their run. */
type TaskRow = [task: string, byRun: Map<number, AttemptRow[]>];

function scoredOf(attempts: AttemptRow[]): AttemptRow[] {
  return attempts.filter(({ state, total }) => state !== 'error' && total > 0);
}

function passesOf(attempts: AttemptRow[]): number {
  return scoredOf(attempts).filter(({ passed, total }) => passed === total).length;
}

function passRate(attempts: AttemptRow[]): number | null {
  const { length } = scoredOf(attempts);
  return length === 0 ? null : passesOf(attempts) / length;
}

const SUBSETS: Record<string, (rates: number[]) => boolean> = {
  'some attempt fails': (rates) => rates.some((rate) => rate < 1),
  'runs disagree': (rates) => new Set(rates).size > 1,
  'no run passes': (rates) => rates.length > 0 && rates.every((rate) => rate === 0),
};

/** One attempt shows the share of its cases that pass. Several show how many of them pass every case. */
function lookOf(attempts: AttemptRow[], first: AttemptRow): { tone: string; text: string } {
  const [scored, passes] = [scoredOf(attempts), passesOf(attempts)];
  const [only] = scored;
  if (only === undefined) return { tone: toneOf(first.state), text: first.state };
  if (attempts.length > 1) {
    const tone = passes === scored.length ? 'good' : passes > 0 ? 'near' : 'bad';
    return { tone, text: `${passes} of ${scored.length}` };
  }
  if (passes === 1) return { tone: 'good', text: '✓ pass' };
  if (['violation', 'no-submission', 'build-error'].includes(only.state)) return { tone: 'bad', text: only.state };
  return { tone: only.passed >= only.total / 2 ? 'near' : 'bad', text: `✗ ${only.passed}/${only.total}` };
}

function Cell({ attempts = [], overview }: { attempts?: AttemptRow[]; overview: Overview }): JSX.Element {
  const first = attempts.find(({ state }) => state === 'running') ?? attempts.find(({ state }) => state !== 'pass');
  const opened = first ?? attempts[0];
  if (opened === undefined) return <td class="absent">·</td>;
  const { tone, text } = lookOf(attempts, opened);
  const title = `${overview.runs[opened.run]?.name}, ${opened.task}: ${attempts.map(({ state }) => state).join(', ')}`;
  return (
    <td>
      <a class={`cell ${tone}`} href={linkToAttempt(overview, opened)} title={title} aria-label={title}>
        {text}
      </a>
    </td>
  );
}

interface SuiteProps {
  suite: string;
  rows: TaskRow[];
  /** The rates of libraries are of all their tasks, whatever the filter hides. */
  byLibrary: Map<string, AttemptRow[]>;
  overview: Overview;
}

function libraryOf(task: string): string {
  return task.slice(0, task.lastIndexOf('/'));
}

function SuiteGrid({ suite, rows, byLibrary, overview }: SuiteProps): JSX.Element {
  const ranked = new Set(overview.boards.flatMap((board) => board.rows.map(({ run }) => run)));
  const columns = [...ranked].filter((run) => Object.hasOwn(overview.runs[run]?.targets ?? {}, suite));
  return (
    <div class="scroll">
      <table class="grid">
        <thead>
          <tr>
            <th scope="col">{suite}</th>
            {columns.map((run) => (
              <th key={run} scope="col" class={colourOf(run)} style={{ width: `${74 / columns.length}%` }}>
                {overview.runs[run]?.name}
                <small>{overview.runs[run]?.targets[suite]}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...Map.groupBy(rows, ([task]) => libraryOf(task))].map(([library, tasks]) => (
            <Fragment key={library}>
              {tasks.length > 1 && (
                <tr class="library">
                  <th scope="row">{library.slice(suite.length + 1)}</th>
                  {columns.map((run) => (
                    <td key={run}>{percent(passRate(byLibrary.get(`${run} ${library}`) ?? []))}</td>
                  ))}
                </tr>
              )}
              {tasks.map(([task, byRun]) => (
                <tr key={task}>
                  <th scope="row">
                    <a href={linkTo({ view: 'task', task })}>
                      <span class="note">{library.slice(suite.length + 1)}/</span>
                      {task.slice(library.length + 1)}
                    </a>
                  </th>
                  {columns.map((run) => (
                    <Cell key={run} attempts={byRun.get(run)} overview={overview} />
                  ))}
                </tr>
              ))}
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Tasks by runs, with the best run first. A cell leads to its attempt, and a task's name to its runs side by side. */
export function Grid({ overview, route }: ViewProps): JSX.Element {
  const { all, byLibrary } = useMemo(() => {
    const featured = overview.attempts.filter(({ run }) => overview.runs[run]?.isFeatured);
    const byTask = [...Map.groupBy(featured, ({ task }) => task)].sort(([a], [b]) => (a < b ? -1 : 1));
    return {
      all: byTask.map(([task, attempts]): TaskRow => [task, Map.groupBy(attempts, ({ run }) => run)]),
      byLibrary: Map.groupBy(featured, ({ run, task }) => `${run} ${libraryOf(task)}`),
    };
  }, [overview]);
  const isInSubset = Object.entries(SUBSETS).find(([name]) => name === route.get('show'))?.[1] ?? (() => true);
  const rows = all.filter(
    ([task, byRun]) =>
      matchesSearch(route, task) && isInSubset([...byRun.values()].flatMap((own) => passRate(own) ?? [])),
  );
  const bySuite = Map.groupBy(rows.slice(0, shownRows(route)), ([task]) => task.split('/')[0] ?? '');
  return (
    <section class="card">
      <div class="toolbar" role="search">
        <h2>Tasks by runs</h2>
        <Search route={route} />
        <Choice route={route} name="show" values={Object.keys(SUBSETS)} />
        <output>
          {rows.length} of {all.length} tasks
        </output>
      </div>
      {[...bySuite].map(([suite, own]) => (
        <SuiteGrid key={suite} suite={suite} rows={own} byLibrary={byLibrary} overview={overview} />
      ))}
      <ShowMore route={route} total={rows.length} />
      <p class="note">
        “✗ 37/60” counts hidden cases that pass, and “2 of 3” attempts that pass them all. A cell opens its attempt; a
        task’s name opens its runs side by side.
      </p>
    </section>
  );
}
