import { groupBy } from '../../../runs/summary.ts';
import { featuredRuns, type Report, type RunReport } from '../../figures/figures.ts';
import { type GroupScores, suiteLabel } from '../../figures/scores.ts';
import { type Markup, markup } from '../../formats/markup.ts';
import { acrossRuns, cellText } from '../../tables/scores.ts';
import { points } from '../../tables/table.ts';

function cell(run: RunReport, group: GroupScores | undefined): Markup {
  if (group === undefined) return markup`<td></td>`;
  const { allPassRate: rate, suite, name } = group;
  const label = `${run.name}, ${name}: ${cellText(group)}`;
  return markup`<td><a href="#attempts" data-run="${run.name}" data-task="${suite}/${name}/" title="${label}" aria-label="${label}"
class="heat${rate === null ? '' : Math.round(rate * 5)}">${rate === null ? '-' : points(rate).replace(/\.0$/, '')}</a></td>`;
}

/** A row for each run and a column for each library. A cell leads to its attempts. */
export function heatMap(report: Report): Markup[] {
  const runs = featuredRuns(report);
  return [...groupBy(acrossRuns(runs, 'library'), ({ group }) => suiteLabel(group))].map(([suite, libraries]) => {
    const head = libraries.map(({ group }) => markup`<th scope="col"><span>${group.name}</span></th>`);
    const rows = runs.map(
      (run, index) =>
        libraries.some(({ cells }) => cells[index]) &&
        markup`<tr><th scope="row">${run.name}</th>${libraries.map(({ cells }) => cell(run, cells[index]))}</tr>`,
    );
    return markup`<div class="scroll"><table class="heat ${libraries.length > 10 && 'dense'}">
<thead><tr><th scope="col">${suite}</th>${head}</tr></thead><tbody>${rows}</tbody></table></div>`;
  });
}
