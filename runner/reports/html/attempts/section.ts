import { plainText } from '../../../../specs/visible.ts';
import { Markup, markup } from '../../formats/markup.ts';
import type { StoredRun } from '../../stored/load.ts';
import { duration } from '../../tables/table.ts';
import { detailReader } from './detail.ts';

/** Without `<`, nothing in it can close the element. */
function dataElement(id: string, value: unknown): Markup {
  const json = new Markup(JSON.stringify(value).replaceAll('<', '\\u003c'));
  return markup`<script type="application/json" id="${id}">${json}</script>\n`;
}

function filter(name: string, label: string, values: (string | undefined)[]): Markup {
  const options = [...new Set(values)].filter((value) => value !== undefined).sort();
  return markup`<label>${label}<select name="${name}"><option value="">all</option>${options.map(
    (value) => markup`<option value="${value}">${value}</option>`,
  )}</select></label>`;
}

/** The list's frame and data. Each attempt's view is an element of its own, parsed only when it is opened. */
export function attemptsSection(runs: StoredRun[], limitMb: number): { body: Markup; data: Markup[] } {
  const all = runs.flatMap((run) => run.results.attempts.map((result, place) => ({ run, result, place })));
  const rows = all.map(({ run, result: { task, attempt, verdict, passed, total, tier, diagnosis, seconds } }, id) => ({
    id,
    run: plainText(run.name),
    task: plainText(task),
    attempt,
    verdict,
    hidden: `${passed}/${total}`,
    tier,
    cause: diagnosis?.cause,
    time: duration(seconds),
  }));
  // Where the page cannot hold everything, failures come first, and the runs take turns.
  const isPass = ({ result }: (typeof all)[number]): number => Number(result.verdict === 'pass');
  const byNeed = [...all.entries()].sort(([, a], [, b]) => isPass(a) - isPass(b) || a.place - b.place);
  const detailOf = detailReader(limitMb, all.length);
  const details = byNeed.map(([id, { run, result }]) => dataElement(`attempt-${id}`, detailOf(run, result)));
  const columns = ['task', 'run', 'verdict', 'cause', 'tier'].map((name) => markup`<th scope="col">${name}</th>`);
  const body = markup`
<form id="filters" role="search">
  <label>Task<input name="task" type="search" placeholder="part of an id (press /)" autocomplete="off"></label>
  ${filter(
    'run',
    'Run',
    rows.map(({ run }) => run),
  )}
  ${filter(
    'verdict',
    'Verdict',
    rows.map(({ verdict }) => verdict),
  )}
  ${filter(
    'cause',
    'Cause',
    rows.map(({ cause }) => cause),
  )}
  ${filter(
    'tier',
    'Tier',
    rows.map(({ tier }) => tier),
  )}
  <output id="count" aria-live="polite"></output>
</form>
<div class="scroll"><table id="list">
  <thead><tr>${columns}<th scope="col" class="figure">hidden</th><th scope="col" class="figure">time</th></tr></thead><tbody></tbody>
</table></div>
<button id="more" type="button" hidden>Show more</button>
<noscript>The list of attempts needs JavaScript.</noscript>
<dialog aria-labelledby="detail-title">
  <header><h2 id="detail-title"></h2><form method="dialog"><button>Close</button></form></header>
  <div role="tablist"></div><div id="panel" role="tabpanel" tabindex="0"></div>
</dialog>`;
  return { body, data: [dataElement('rows', rows), ...details] };
}
