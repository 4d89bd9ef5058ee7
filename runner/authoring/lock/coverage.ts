import type { Sandboxes } from '../../../images/sandboxes.ts';
import { unionOf, withCoverage } from '../../../oracle/coverage/coverage.ts';
import { oracleRecipe } from '../../../oracle/sources/registry.ts';
import { packageVersion } from '../../../specs/package.ts';
import { hardenedApart } from '../../../specs/suite/cases.ts';
import type { CoverageScope, LockedCoverage } from '../../../specs/suite/lock.ts';
import type { Case, DriverTask } from '../../../specs/suite/task.ts';

interface Executed {
  scope: CoverageScope;
  reason?: string;
  lines: string[];
  branches: string[];
  totals: { lines: number; branches: number };
}

/** Only a measure of the library is cached, since whatever kept us from one may have passed by the next time. */
async function executedBy(sandboxes: Sandboxes, task: DriverTask, cases: Case[]): Promise<Executed> {
  const { library, driver, limits, executable } = task;
  const image = await sandboxes.image(oracleRecipe({ ...task, alterations: undefined }));
  const key = [
    packageVersion(),
    image.id,
    library.digest,
    library.coverage,
    driver,
    limits,
    executable,
    cases.map(({ id }) => id).sort(),
  ];
  const cached = await sandboxes.cache.find('executed', key);
  if (cached) return JSON.parse(cached.toString()) as Executed;
  const executed = await withCoverage(sandboxes, task, async (probe): Promise<Executed> => {
    const { lines, branches } = await probe.measureTogether(cases);
    const total = unionOf((await probe.totals()).values());
    const totals = { lines: total.lines.size, branches: total.branches.size };
    return { scope: probe.scope, reason: probe.reason, lines: [...lines], branches: [...branches], totals };
  });
  if (executed.scope === 'library') await sandboxes.cache.keep('executed', key, Buffer.from(JSON.stringify(executed)));
  return executed;
}

/** What the cases execute between them. `reason` says why only the driver was measured, or nothing. */
export async function measureCoverage(
  sandboxes: Sandboxes,
  task: DriverTask,
  cases: Case[],
): Promise<{ coverage: LockedCoverage; lines: Set<string>; reason?: string }> {
  const [plain, hardened] = hardenedApart(cases);
  const first = await executedBy(sandboxes, task, plain);
  const more = hardened.length > 0 ? await executedBy(sandboxes, task, hardened) : first;
  const { scope, reason, totals } = first;
  const parts = more.scope === scope ? [first, more] : [first];
  const [lines, branches] = [
    new Set(parts.flatMap((part) => part.lines)),
    new Set(parts.flatMap((part) => part.branches)),
  ];
  const coverage = {
    scope,
    lines: { executed: lines.size, total: totals.lines },
    branches: { executed: branches.size, total: totals.branches },
  };
  return { coverage, lines, reason };
}
