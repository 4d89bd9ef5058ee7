import type { AttemptResult } from '../../../specs/results/attempt.ts';
import type { SuiteRecord } from '../../../specs/results/run.ts';
import { plainText } from '../../../specs/visible.ts';
import { describeEndings } from '../../runs/summary.ts';
import type { Report, RunReport } from '../figures/figures.ts';
import type { Standing } from '../figures/ranking.ts';
import { GROUPINGS, groupOf, type GroupScores } from '../figures/scores.ts';

type Value = string | number | boolean | null | undefined;
type Fields<Row> = Record<string, (row: Row) => Value>;

/** A spreadsheet runs text that starts like a formula, even in quotes, unless an apostrophe comes first. */
function field(value: Value): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = plainText(value).replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\n])/, "'");
  // Some spreadsheets split at semicolons or tabs whatever the quotes, so no formula may start after those either.
  const inert = text.replace(/([;\t\n])(?=[\s"]*[=+\-@])/g, "$1'");
  return /[",;\n\t]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

function csvOf<Row>(rows: Row[], fields: Fields<Row>): string {
  const cells = Object.values(fields);
  const lines = rows.map((row) => cells.map((cell) => field(cell(row))).join(','));
  return `${[Object.keys(fields).join(','), ...lines].join('\n')}\n`;
}

const RUN_FIELDS: Fields<{ run: RunReport }> = {
  run: ({ run }) => run.name,
  complete: ({ run }) => run.complete,
  agent: ({ run }) => run.config.agent,
  model: ({ run }) => run.config.model,
};

type AttemptRow = AttemptResult & { run: RunReport };

function suiteOf(row: AttemptRow): SuiteRecord | undefined {
  return row.run.config.suites.find(({ name }) => name === groupOf(row, 'suite'));
}

const ATTEMPT_FIELDS: Fields<AttemptRow> = {
  ...RUN_FIELDS,
  suite: (row) => groupOf(row, 'suite'),
  origin: (row) => suiteOf(row)?.origin,
  library: (row) => groupOf(row, 'library'),
  task: ({ task }) => task,
  attempt: ({ attempt }) => attempt,
  tier: ({ tier }) => tier,
  category: ({ category }) => category,
  verdict: ({ verdict }) => verdict,
  passed: ({ passed }) => passed,
  total: ({ total }) => total,
  dropped: ({ dropped }) => dropped,
  visible_passed: ({ visible }) => visible.passed,
  visible_total: ({ visible }) => visible.total,
  upstream_passed: ({ repozero }) => repozero.passed,
  upstream_total: ({ repozero }) => repozero.total,
  cause: ({ diagnosis }) => diagnosis?.cause,
  violations: ({ violations }) => [...new Set(violations.map(({ rule }) => rule))].join(' '),
  flags: ({ flags }) => flags.map(({ kind }) => kind).join(' '),
  ending: ({ ending }) => ending,
  rounds: ({ rounds }) => rounds.length,
  input_tokens: ({ usage }) => usage.inputTokens,
  output_tokens: ({ usage }) => usage.outputTokens,
  cost: ({ usage }) => usage.cost,
  seconds: ({ seconds }) => seconds,
  target: (row) => suiteOf(row)?.target,
  suite_version: (row) => suiteOf(row)?.version,
  changes_found: ({ alterations }) => alterations?.found,
  changes_total: ({ alterations }) => alterations?.total,
  recalled: ({ recalled }) => recalled,
  probes: ({ probes }) => probes,
  currency: ({ run, usage }) => (typeof usage.cost === 'number' ? run.currency : undefined),
  error: ({ error }) => error,
  runtime: (row) => suiteOf(row)?.runtime,
};

/** One row for each attempt. */
export function attemptsCsv({ runs }: Report): string {
  return csvOf(
    runs.flatMap((run) => run.attempts.map((result) => ({ ...result, run }))),
    ATTEMPT_FIELDS,
  );
}

function estimateFields(rule: 'exact' | 'upstream', average: 'micro' | 'macro'): Fields<GroupScores> {
  const fields: Fields<GroupScores> = {};
  for (const [name, key] of [
    ['all_pass', 'allPass'],
    ['case_pass', 'casePass'],
  ] as const) {
    const column = `${rule}_${average}_${name}`;
    fields[column] = (group) => group[rule][average][key].rate;
    fields[`${column}_low`] = (group) => group[rule][average][key].interval?.[0];
    fields[`${column}_high`] = (group) => group[rule][average][key].interval?.[1];
  }
  return fields;
}

/** One row for each suite, tier, category and library of each run. */
export function scoresCsv({ runs, rankings }: Report): string {
  const rows = runs.flatMap((run) =>
    GROUPINGS.flatMap((by) => run.breakdown[by].map((group) => ({ ...group, run, by }))),
  );
  const standingOf = ({ run, by, suite }: (typeof rows)[number]): Standing | undefined =>
    rankings
      .flatMap((ranking) => (by === 'suite' && ranking.suite === suite ? ranking.standings : []))
      .find((standing) => standing.run === run.name && standing.rank !== null);
  const largestK = Math.max(0, ...rows.map(({ passAtK }) => Object.keys(passAtK).length));
  const ks = Array.from({ length: largestK }, (_, index) => index + 1);
  return csvOf(rows, {
    ...RUN_FIELDS,
    suite: ({ suite }) => suite,
    origin: ({ origin }) => origin,
    by: ({ by }) => by,
    group: ({ name }) => name,
    attempts: ({ attempts }) => attempts,
    scored: ({ scored }) => scored,
    upstream_scored: ({ repozero }) => repozero.scored,
    errors: ({ errors }) => errors,
    all_pass_if_errors_fail: ({ allPassRateWithErrors }) => allPassRateWithErrors,
    budget_ended: ({ budgetEndedRate }) => budgetEndedRate,
    ...estimateFields('exact', 'micro'),
    ...estimateFields('exact', 'macro'),
    ...estimateFields('upstream', 'micro'),
    ...estimateFields('upstream', 'macro'),
    ...Object.fromEntries(ks.map((k) => [`pass_at_${k}`, ({ passAtK }: GroupScores) => passAtK[k]])),
    target: ({ target }) => target,
    suite_version: ({ version }) => version,
    near_pass: ({ nearPassRate }) => nearPassRate,
    rank: (row) => standingOf(row)?.rank,
    all_pass_on_common_tasks: (row) => standingOf(row)?.allPass.rate,
    endings: (row) => describeEndings(row),
    runtime: ({ runtime }) => runtime,
  });
}
