import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packagePath, packageVersion } from '../../../specs/package.ts';
import type { Report } from '../figures/figures.ts';
import type { StoredRun } from '../stored/load.ts';
import type { Section, Tab } from './data.ts';
import { detailOf, tabsOf } from './detail/detail.ts';
import { type Limits, noteSection } from './detail/text.ts';
import { attemptId, attemptsIn, overviewOf, pageJson } from './overview.ts';

const DEFAULT_LIMIT_MB = 48;
const SHARES = { Cases: 1 / 3, Port: 1 / 6, Rounds: 1 / 6, Steps: 1 / 3 };
const FULL = [noteSection('Left out', 'The page is full. Use portjudge view, or raise --html-limit.')];

/** `npm run build` bundles these from `app/`. */
function bundled(name: string): string {
  return readFileSync(packagePath('dist/runner/reports/page', name), 'utf8');
}

function hashSource(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

function dataElement(id: string, json: string): string {
  return `<script type="application/json" id="${id}">${json}</script>\n`;
}

/**
 * The page, with a policy that lets no script or style apply but its own. Without `data` it asks its server for
 * everything, and with it, it may load nothing at all. The script comes before the attempts, so that the browser shows
 * the overview while it is still reading them.
 */
export function pageHtml(data?: { overview: string; attempts: string[] }): string {
  const [script, style] = [bundled('app.js'), bundled('app.css')];
  const policy = [
    "default-src 'none'",
    `script-src ${hashSource(script)}`,
    `style-src ${hashSource(style)}`,
    ...(data ? [] : ["connect-src 'self'"]),
    "img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'",
  ].join('; ');
  const head = `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="generator" content="portjudge ${packageVersion()}">
<title>portjudge report</title><link rel="icon" href="data:,"><style>${style}</style></head>
<body><div id="app"></div><noscript>This page needs JavaScript. portjudge report --markdown writes its tables.</noscript>\n`;
  return [head, data?.overview, `<script>${script}</script>\n`, ...(data?.attempts ?? []), '</body></html>\n'].join('');
}

/** Each tab has a share of the page. Where that cannot hold every attempt, failures come first and runs take turns. */
function attemptElements(runs: StoredRun[], limitMb: number): string[] {
  const all = runs.flatMap((run) =>
    attemptsIn(run).map((attempt, place) => {
      return { run, attempt, place, isPass: Number('verdict' in attempt && attempt.verdict === 'pass') };
    }),
  );
  const bytes = limitMb * 2 ** 20;
  const cases = (bytes * SHARES.Cases) / all.length > 16_000 ? 5 : 1;
  const limits: Limits = { cases, fileCharacters: 100_000, stepCharacters: 6000, diffLines: 40 };
  const spent = { Cases: 0, Port: 0, Rounds: 0, Steps: 0 };
  return all
    .sort((a, b) => a.isPass - b.isPass || a.place - b.place)
    .map(({ run, attempt, isPass }) => {
      const tabs = tabsOf(run, attempt, limits);
      const isRefined = 'rounds' in attempt && attempt.rounds.length > 1;
      const read = (tab: Tab): Section[] => {
        if (tab === 'Verdict') return tabs[tab]();
        const isEmpty = (tab === 'Cases' && isPass) || (tab === 'Rounds' && !isRefined);
        if (spent[tab] >= bytes * SHARES[tab]) return isEmpty ? [] : FULL;
        const sections = tabs[tab]();
        spent[tab] += JSON.stringify(sections).length;
        return sections;
      };
      return dataElement(attemptId(run, attempt), pageJson(detailOf(tabs, read)));
    });
}

/** The report as one file that needs no network. */
export function htmlOf(report: Report, runs: StoredRun[], limitMb = DEFAULT_LIMIT_MB): string {
  const overview = dataElement('overview', pageJson(overviewOf(report, runs)));
  return pageHtml({ overview, attempts: attemptElements(runs, limitMb) });
}
