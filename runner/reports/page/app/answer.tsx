import type { JSX } from 'preact';
import type { Estimate } from '../../statistics/estimate.ts';
import { percent, points, withInterval } from '../../tables/table.ts';
import type { Board, BoardRow, Overview } from '../data.ts';
import { colourOf, linkToAttempt, State } from './controls.tsx';
import { linkTo } from './route.ts';

function Bar({ estimate }: { estimate: Estimate }): JSX.Element {
  const [low, high] = estimate.interval ?? [0, 0];
  return (
    <div class="bar" role="img" aria-label={withInterval(estimate)}>
      <div class="fill" style={{ width: `${100 * (estimate.rate ?? 0)}%` }} />
      {estimate.interval && <div class="range" style={{ left: `${100 * low}%`, width: `${100 * (high - low)}%` }} />}
    </div>
  );
}

function intervalText({ interval }: Estimate): string | undefined {
  return interval?.map(points).join('–');
}

function Row({ row, overview }: { row: BoardRow; overview: Overview }): JSX.Element {
  const { name, setup, finished = 0, planned = 0 } = overview.runs[row.run] ?? {};
  const endings = Object.entries(row.endings).sort(([, a], [, b]) => b - a);
  return (
    <li class={`standing ${colourOf(row.run)}`}>
      <span class="rank">{row.rank ?? '-'}</span>
      <div class="who">
        <a href={linkTo({ view: 'attempts', run: name })}>{name}</a>
        <small>{setup}</small>
      </div>
      <div class="score" data-label="all-pass">
        <b>{percent(row.allPass.rate)}</b>
        <small>{intervalText(row.allPass)}</small>
      </div>
      <Bar estimate={row.allPass} />
      <div class="cases" data-label="cases">
        {percent(row.casePass.rate)}
        <small>{intervalText(row.casePass)}</small>
      </div>
      <div class="cost" data-label="cost">
        {row.cost}
        <small>{row.costDetail}</small>
      </div>
      <div class="endings" data-label="attempts">
        {row.scored} scored{row.errors > 0 && `, ${row.errors} in error`}
        {finished < planned && `, ${planned - finished} to go`}
        <small>{endings.map(([ending, count]) => `${count} ${ending}`).join(' · ')}</small>
      </div>
    </li>
  );
}

/** Which run is best on a suite, how sure that is, and what each cost. */
export function Answer({ board, overview }: { board: Board; overview: Overview }): JSX.Element {
  return (
    <section class="card answer">
      <p class="eyebrow">{board.suite}</p>
      <h2>{board.headline}</h2>
      <p class="note">{board.explanation}</p>
      <ol>
        <li class="standing head" aria-hidden="true">
          <span />
          <div>run</div>
          <div class="score">all-pass</div>
          <div>with its 95% interval</div>
          <div class="cases">cases</div>
          <div class="cost">cost</div>
          <div class="endings">attempts and endings</div>
        </li>
        {board.rows.map((row) => (
          <Row key={row.run} row={row} overview={overview} />
        ))}
      </ol>
    </section>
  );
}

export function InFlight({ overview }: { overview: Overview }): JSX.Element | null {
  const running = overview.attempts.filter(({ state }) => state === 'running');
  if (running.length === 0) return null;
  return (
    <section class="card">
      <h2>In flight</h2>
      <ul class="flights">
        {running.map((row) => (
          <li key={row.id}>
            <State state={row.state} />
            <a href={linkToAttempt(overview, row)}>{row.task}</a>
            <span class="note">
              {[overview.runs[row.run]?.name, row.steps && `step ${row.steps}`, row.cost].filter(Boolean).join(' · ')}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
