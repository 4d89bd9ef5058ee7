import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packagePath, packageVersion } from '../../../specs/package.ts';
import { counted } from '../../../specs/visible.ts';
import { sum } from '../../runs/summary.ts';
import type { Report } from '../figures/figures.ts';
import { type Content, Markup, markup } from '../formats/markup.ts';
import type { StoredRun } from '../stored/load.ts';
import { detailTables } from '../tables/document.ts';
import { headlineTables } from '../tables/scores.ts';
import type { Table } from '../tables/table.ts';
import { trendTables } from '../tables/trend.ts';
import { attemptsSection } from './attempts/section.ts';
import { costChart, refinementChart, trendChart } from './charts/curves.ts';
import { heatMap } from './charts/heat-map.ts';
import { leaderboard } from './charts/leaderboard.ts';

const DEFAULT_LIMIT_MB = 48;

interface Section {
  id: string;
  title: string;
  note?: string;
  body: Content[];
}

function asset(name: string): Markup {
  return new Markup(readFileSync(packagePath('runner/reports/html/page', name), 'utf8').replaceAll('\r\n', '\n'));
}

function tableElement({ title, note, head, rows, labels }: Table, isOpen: boolean): Markup {
  const side = (column: number): string => (column < labels ? '' : 'figure');
  const header = head.map((text, column) => markup`<th scope="col" class="${side(column)}">${text}</th>`);
  const body = rows.map(
    (row) => markup`<tr>${row.map((text, column) => markup`<td class="${side(column)}">${text}</td>`)}</tr>`,
  );
  return markup`<details ${isOpen && 'open'}><summary>${title}</summary>${note && markup`<p class="note">${note}</p>`}
<div class="scroll"><table><thead><tr>${header}</tr></thead><tbody>${body}</tbody></table></div></details>`;
}

function sectionsOf(report: Report, attempts: Markup): Section[] {
  const charts = [...costChart(report), ...refinementChart(report)];
  const trends = report.trends.map((trend) => {
    const [nights, flips] = trendTables(trend, report).map((table) => tableElement(table, true));
    return markup`<div class="charts">${trendChart(trend, report)}${flips}</div>${nights}`;
  });
  const tables = [...headlineTables(report), ...detailTables(report)].map((table) => tableElement(table, false));
  const sections = [
    {
      id: 'leaderboard',
      title: 'Leaderboard',
      note: 'Byte-exact on hidden cases. Errors are left out of the rates.',
      body: leaderboard(report),
    },
    { id: 'trend', title: 'Trend', body: trends },
    {
      id: 'libraries',
      title: 'Libraries',
      note: 'All-pass rate in percent. A cell leads to its attempts.',
      body: [markup`<div class="maps">${heatMap(report)}</div>`],
    },
    { id: 'effort', title: 'Effort', body: charts.length === 0 ? [] : [markup`<div class="charts">${charts}</div>`] },
    { id: 'tables', title: 'Tables', body: tables },
    { id: 'attempts', title: 'Attempts', body: [attempts] },
  ];
  return sections.filter(({ body }) => body.length > 0);
}

/** One file that needs no network. Its policy lets no script run but its own, and lets nothing load. */
export function htmlOf(report: Report, runs: StoredRun[], limitMb = DEFAULT_LIMIT_MB): string {
  const script = asset('script.js');
  const hash = createHash('sha256').update(script.source).digest('base64');
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'; base-uri 'none'`;
  const attempts = attemptsSection(runs, limitMb);
  const sections = sectionsOf(report, attempts.body);
  const size = `${counted(runs.length, 'run')}, ${counted(sum(runs.map(({ records }) => records.length)), 'attempt')}`;
  const privacy = report.runs.every(({ redacted }) => redacted)
    ? 'Hidden cases are left out.'
    : 'Holds hidden cases: use --redact to publish.';
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="generator" content="portjudge ${packageVersion()}">
<title>portjudge report</title><style>${asset('theme.css')}${asset('layout.css')}${asset('charts.css')}${asset('attempts.css')}</style></head>
<body><header><div><h1>portjudge report</h1><p class="note">${size}. ${privacy}</p></div>
<nav aria-label="Sections">${sections.map(({ id, title }) => markup`<a href="#${id}">${title}</a>`)}</nav>
<button id="theme" type="button">Light / dark</button></header>
<main>${report.runs.flatMap(({ warnings }) => warnings).map((warning) => markup`<p class="warning">${warning}</p>`)}
${sections.map(({ id, title, note, body }) => markup`<section id="${id}"><h2>${title}</h2>${note && markup`<p class="note">${note}</p>`}${body}</section>\n`)}</main>
${attempts.data}<script type="module">${script}</script></body></html>
`.source;
}
