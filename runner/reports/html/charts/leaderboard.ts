import { groupBy } from '../../../runs/summary.ts';
import { featuredRuns, type Report, type RunReport } from '../../figures/figures.ts';
import { type Estimate, suiteLabel } from '../../figures/scores.ts';
import { type Markup, markup } from '../../formats/markup.ts';
import { type SuiteRow, suiteRows } from '../../tables/scores.ts';
import { percent, points, withInterval } from '../../tables/table.ts';
import { colourClass } from './plot.ts';

const FIGURES: Record<string, (row: SuiteRow) => string | number> = {
  cases: ({ casePassRate }) => percent(casePassRate),
  upstream: ({ repozero }) => percent(repozero.allPassRate),
  scored: ({ scored }) => scored,
  errors: ({ errors }) => errors,
  'if errors fail': ({ allPassRateWithErrors }) => percent(allPassRateWithErrors),
  'hit budget': ({ budgetEndedRate }) => percent(budgetEndedRate),
};

function bar(estimate: Estimate): Markup {
  const at = (rate: number): string => `${points(rate)}%`;
  const [low, high] = (estimate.interval ?? []).map(at);
  const line = (x1 = '', y1: number, x2 = '', y2: number): Markup =>
    markup`<line x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"/>`;
  return markup`<svg class="bar" role="img" aria-label="${withInterval(estimate)}">
<rect class="track" y="3" width="100%" height="16" rx="3"/><rect y="3" width="${at(estimate.rate ?? 0)}" height="16" rx="3"/>
${low !== undefined && [line(low, 11, high, 11), line(low, 6, low, 16), line(high, 6, high, 16)]}</svg>`;
}

function rowOf(row: SuiteRow, runs: RunReport[]): Markup {
  const { name, config } = row.run;
  const { allPass } = row.exact.micro;
  return markup`<tr class="${colourClass(runs.indexOf(row.run))}">
<th scope="row">${name}<small>${[config.agent, config.model].filter(Boolean).join(' · ')}</small></th>
<td class="figure"><b>${percent(allPass.rate)}</b><small>${allPass.interval?.map(points).join('–')}</small></td>
<td class="wide">${bar(allPass)}</td>${Object.values(FIGURES).map((cell) => markup`<td class="figure">${cell(row)}</td>`)}</tr>`;
}

/** One ranking for each suite, since scores on different suites do not compare. */
export function leaderboard(report: Report): Markup[] {
  const runs = featuredRuns(report);
  const head = Object.keys(FIGURES).map((name) => markup`<th scope="col" class="figure">${name}</th>`);
  return [...groupBy(suiteRows(runs), suiteLabel)].map(([suite, rows]) => {
    const ranked = rows.toSorted((a, b) => (b.allPassRate ?? -1) - (a.allPassRate ?? -1));
    return markup`<div class="scroll"><table class="board"><thead><tr><th scope="col">${suite}</th>
<th scope="col" class="figure">all-pass</th><th scope="col">with its 95% interval</th>${head}</tr></thead>
<tbody>${ranked.map((row) => rowOf(row, runs))}</tbody></table></div>`;
  });
}
