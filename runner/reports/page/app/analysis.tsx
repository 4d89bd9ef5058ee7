import type { JSX } from 'preact';
import type { Table } from '../../tables/table.ts';
import type { Chart } from '../data.ts';
import { colourOf, type ViewProps } from './controls.tsx';
import { amend } from './route.ts';

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [440, 240, 60, 40, 12, 44];

function Plot({ chart: { title, axis, ticks, series } }: { chart: Chart }): JSX.Element {
  const end = ticks.at(-1)?.[0] || 1;
  const x = (value: number): number => LEFT + (value / end) * (WIDTH - LEFT - RIGHT);
  const y = (rate: number): number => TOP + (1 - rate) * (HEIGHT - TOP - BOTTOM);
  return (
    <figure class="card">
      <figcaption>{title}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={title}>
        {[0, 0.25, 0.5, 0.75, 1].map((rate) => (
          <g key={rate}>
            <path class="rule" d={`M${LEFT - 14} ${y(rate)}H${WIDTH - 8}`} />
            <text x={LEFT - 20} y={y(rate) + 4} text-anchor="end">{`${100 * rate}%`}</text>
          </g>
        ))}
        {ticks.map(([at, label]) => (
          <text key={at} x={x(at)} y={HEIGHT - BOTTOM + 18} text-anchor="middle">
            {label.length > 11 ? `${label.slice(0, 10)}…` : label}
          </text>
        ))}
        <text x={x(end / 2)} y={HEIGHT - 4} text-anchor="middle">
          {axis}
        </text>
        {series.map(({ name, colour, points }) => (
          <g key={name} class={colourOf(colour)}>
            <polyline points={points.flatMap((at) => (at.isDoubtful ? [] : [x(at.x), y(at.y)])).join(' ')} />
            {points.map((at) => (
              <g key={at.title}>
                {at.interval && <path class="whisker" d={`M${x(at.x)} ${y(at.interval[0])}V${y(at.interval[1])}`} />}
                <circle class={at.isDoubtful ? 'hollow' : undefined} cx={x(at.x)} cy={y(at.y)} r="4.5">
                  <title>{at.title}</title>
                </circle>
              </g>
            ))}
          </g>
        ))}
      </svg>
      <ul class="legend">
        {series.map(({ name, colour }) => (
          <li key={name} class={colourOf(colour)}>
            {name}
          </li>
        ))}
      </ul>
    </figure>
  );
}

function TableView({ table: { title, note, head, rows, labels } }: { table: Table }): JSX.Element {
  const sideOf = (column: number): string | undefined => (column < labels ? undefined : 'figure');
  return (
    <section class="card">
      <h2>{title}</h2>
      {note && <p class="note">{note}</p>}
      <div class="scroll">
        <table class="list figures">
          <thead>
            <tr>
              {head.map((text, column) => (
                <th key={column} scope="col" class={sideOf(column)}>
                  {text}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                {row.map((text, column) => (
                  <td key={column} class={sideOf(column)} data-label={head[column]}>
                    {text}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

/** The charts, and the terminal's tables one title at a time. */
export function Analysis({ overview: { charts, tables }, route }: ViewProps): JSX.Element {
  const titles = [...new Set(tables.map(({ title }) => title))];
  const chosen = titles.find((title) => title === route.get('table')) ?? titles[0];
  return (
    <>
      <div class="chips" role="group" aria-label="Tables">
        {titles.map((title) => (
          <button key={title} aria-pressed={title === chosen} onClick={() => amend({ table: title })}>
            {title}
          </button>
        ))}
      </div>
      {tables.map((table, index) => table.title === chosen && <TableView key={index} table={table} />)}
      <div class="charts">
        {charts.map((chart, index) => (
          <Plot key={index} chart={chart} />
        ))}
      </div>
    </>
  );
}
