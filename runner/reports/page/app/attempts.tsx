import type { JSX, TargetedKeyboardEvent } from 'preact';
import { duration } from '../../tables/table.ts';
import type { AttemptRow } from '../data.ts';
import {
  Choice,
  linkToAttempt,
  matchesSearch,
  Search,
  ShowMore,
  shownRows,
  State,
  type ViewProps,
} from './controls.tsx';

const FIGURES: Record<string, (row: AttemptRow) => string | undefined> = {
  hidden: ({ passed, total }) => (total > 0 ? `${passed}/${total}` : undefined),
  cost: ({ cost }) => cost,
  time: ({ seconds }) => duration(seconds),
};

/** The arrow keys move between the rows' links. */
function moveFocus(event: TargetedKeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step === undefined) return;
  const links = [...event.currentTarget.querySelectorAll('a')];
  links[links.findIndex((link) => link === document.activeElement) + step]?.focus();
  event.preventDefault();
}

export function AttemptList({ overview, route }: ViewProps): JSX.Element {
  const fields = Object.entries<(row: AttemptRow) => string | undefined>({
    run: ({ run }) => overview.runs[run]?.name,
    verdict: ({ state }) => state,
    cause: ({ cause }) => cause,
    ending: ({ ending }) => ending,
    tier: ({ tier }) => tier,
  });
  const chosen = fields.filter(([name]) => route.get(name));
  const rows = overview.attempts.filter(
    (row) => matchesSearch(route, row.task) && chosen.every(([name, valueOf]) => valueOf(row) === route.get(name)),
  );
  return (
    <section class="card" onKeyDown={(event) => event.target instanceof HTMLSelectElement || moveFocus(event)}>
      <div class="toolbar" role="search">
        <Search route={route} />
        {fields.map(([name, valueOf]) => {
          const values = [...new Set(overview.attempts.flatMap((row) => valueOf(row) ?? []))].sort();
          return <Choice key={name} route={route} name={name} values={values} />;
        })}
        <output>
          {rows.length} of {overview.attempts.length} attempts
        </output>
      </div>
      <div class="scroll">
        <table class="list attempts">
          <thead>
            <tr>
              {['task', ...fields.map(([name]) => name), ...Object.keys(FIGURES)].map((name) => (
                <th key={name} scope="col" class={name in FIGURES ? 'figure' : undefined}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shownRows(route)).map((row) => (
              <tr key={row.id}>
                <th scope="row">
                  <a href={linkToAttempt(overview, row)}>
                    {row.task}
                    {row.attempt > 1 && ` #${row.attempt}`}
                  </a>
                </th>
                {fields.map(([name, valueOf]) => (
                  <td key={name}>{name === 'verdict' ? <State state={row.state} /> : valueOf(row)}</td>
                ))}
                {Object.entries(FIGURES).map(([name, valueOf]) => (
                  <td key={name} class="figure">
                    {valueOf(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <ShowMore route={route} total={rows.length} />
    </section>
  );
}
