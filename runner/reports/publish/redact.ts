import type { AttemptResult, Count, RoundScore, Usage } from '../../../specs/results/attempt.ts';
import type { AttemptRecord, Manifest } from '../../../specs/results/run.ts';
import { showsWork } from '../stored/evidence.ts';
import type { StoredRun } from '../stored/load.ts';

const REDACTED = '(redacted)';

/** Redaction lists the fields that it keeps, so a field that is added later stays private until it is listed. */
export function only<T extends object, Key extends keyof T>(value: T, ...keys: Key[]): Pick<T, Key> {
  return Object.fromEntries(keys.filter((key) => key in value).map((key) => [key, value[key]])) as Pick<T, Key>;
}

function publicCount(count: Count): Count {
  return only(count, 'passed', 'total');
}

export function publicUsage(usage: Usage): Usage {
  return only(
    usage,
    'inputTokens',
    'outputTokens',
    'cacheReadTokens',
    'cacheWriteTokens',
    'reasoningTokens',
    'cost',
    'steps',
  );
}

function publicRound(round: RoundScore): RoundScore {
  return {
    ...only(round, 'round', 'passed', 'total', 'verdict'),
    repozero: publicCount(round.repozero),
    usage: publicUsage(round.usage),
    review: round.review && {
      outcome: round.review.outcome,
      usage: round.review.usage && publicUsage(round.review.usage),
    },
  };
}

/**
 * Left out: `firstFailure`, whose case id is a hash of the input; the text of an error, which may quote the oracle;
 * and the place and wording of a diagnosis, which are drawn from what the port printed for a hidden case.
 */
function publicResult(result: AttemptResult, hasWork: boolean): AttemptResult {
  const { diagnosis, repozero, quality } = result;
  return {
    ...only(result, 'task', 'attempt', 'verdict', 'passed', 'total', 'dropped', 'tier', 'category'),
    ...only(result, 'ending', 'probes', 'seconds', 'dependencyInvocationRate'),
    ...only(result, 'recalled', 'replayDiverged', 'isSetupError'),
    alterations: result.alterations && only(result.alterations, 'found', 'total'),
    groups:
      result.groups &&
      Object.fromEntries(Object.entries(result.groups).map(([name, count]) => [name, publicCount(count)])),
    curve: result.curve?.map((point) =>
      only(point, 'step', 'tokens', 'cost', 'passed', 'verdict', 'broken', 'brokeRules'),
    ),
    visible: publicCount(result.visible),
    repozero: {
      ...only(repozero, 'passed', 'total', 'apiCoverage', 'failureClass'),
      differences: repozero.differences?.map((difference) => only(difference, 'reason', 'cases')),
    },
    violations: result.violations.map((violation) =>
      hasWork ? only(violation, 'rule', 'detail', 'file', 'line') : { rule: violation.rule, detail: REDACTED },
    ),
    flags: result.flags.map(({ kind, detail }) => ({ kind, detail: hasWork ? detail : REDACTED })),
    diagnosis: diagnosis && { ...only(diagnosis, 'cause', 'kind'), instruction: REDACTED },
    quality: quality && only(quality, 'files', 'lines', 'unreachableModules', 'importCycles', 'unsafeBlocks'),
    usage: publicUsage(result.usage),
    rounds: result.rounds.map(publicRound),
    error: result.error === undefined ? undefined : REDACTED,
  };
}

function publicManifest(manifest: Manifest): Manifest {
  return {
    ...only(manifest, 'format', 'version', 'createdAt', 'startedAt', 'config', 'images', 'warnings'),
    tasks: manifest.tasks.map((task) => only(task, 'id', 'digest', 'tier', 'category', 'attempts')),
    redacted: true,
  };
}

/** The same scores without hidden inputs and outputs. Readers of the folder must ask `showsCases` and `showsWork`. */
export function redactRun(run: StoredRun): StoredRun {
  const manifest = publicManifest(run.manifest);
  const hasWork = showsWork({ ...run, manifest });
  const records = run.records.map((record): AttemptRecord => ({
    ...only(record, 'format', 'finishedAt'),
    result: publicResult(record.result, hasWork),
    basis: only(record.basis, 'task', 'ports', 'judge'),
  }));
  return { ...run, manifest, records, results: { ...run.results, attempts: records.map(({ result }) => result) } };
}
