import { isUtf8 } from 'node:buffer';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { AttemptResult, Count } from '../../../../specs/results/attempt.ts';
import { counted, plainText, shorten } from '../../../../specs/visible.ts';
import { attemptFolder, readFailures } from '../../../runs/folder.ts';
import { sum } from '../../../runs/summary.ts';
import { evidenceOf, readAttemptFile, showsCases, showsWork, TRAJECTORY_FILE } from '../../stored/evidence.ts';
import type { StoredRun } from '../../stored/load.ts';
import type { Block, Detail } from './block.ts';
import { caseBlocks } from './cases.ts';
import { trajectoryBlocks } from './trajectory.ts';

const FILE_CHARACTERS = 100_000;
const SHOWN_CASES = 3;
const REDACTED: Block[] = [{ title: 'Redacted', note: 'Left out, since it could show hidden inputs or outputs.' }];

function diagnosisBlocks(run: StoredRun, result: AttemptResult): Block[] {
  const { verdict, diagnosis, flags, rounds, usage, ending, visible, repozero } = result;
  const of = ({ passed, total }: Count): string => `${passed} of ${total}`;
  const facts = [
    `hidden cases    ${of(result)}`,
    `visible cases   ${of(visible)}`,
    `upstream rule   ${of(repozero)}`,
    ...(repozero.differences ?? []).map(({ reason, cases }) => `  ${plainText(reason)}: ${counted(cases, 'case')}`),
    ...(rounds.length > 1
      ? rounds.map((round) => `round ${String(round.round).padEnd(10)}${of(round)}, ${round.verdict}`)
      : []),
    ...(ending
      ? [`agent ended     ${ending}`, `tokens          ${usage.inputTokens} in, ${usage.outputTokens} out`]
      : []),
  ];
  const place = [diagnosis?.file, diagnosis?.line].filter((part) => part !== undefined).join(':');
  const cause = [diagnosis?.cause, diagnosis?.kind, place].filter(Boolean).join(', ');
  const evidence = ['error', 'violation', 'build-error'].includes(verdict) ? evidenceOf(run, result) : [];
  return [
    ...(diagnosis ? [{ title: plainText(`Cause: ${cause}`), note: plainText(diagnosis.instruction) }] : []),
    ...(evidence.length > 0 ? [{ title: verdict, text: plainText(shorten(evidence.join('\n'), 4000)) }] : []),
    ...flags.map(({ kind, detail }) => ({ title: `Flag: ${kind}`, note: plainText(detail) })),
    { title: 'Figures', text: facts.join('\n') },
  ];
}

function failingBlocks(run: StoredRun, { task, attempt, verdict }: AttemptResult, count: number): Block[] {
  if (!showsCases(run)) return verdict === 'pass' ? [] : REDACTED;
  return readFailures(run.folder, task, attempt).slice(0, count).flatMap(caseBlocks);
}

function portBlocks(run: StoredRun, { task, attempt }: AttemptResult): Block[] {
  const port = join(attemptFolder(run.folder, task, attempt), 'port');
  if (!existsSync(port)) return [];
  const files = readdirSync(port, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => {
    const [title, bytes] = [plainText(relative(port, join(parentPath, name))), readFileSync(join(parentPath, name))];
    if (!isUtf8(bytes)) return { title, note: `${counted(bytes.length, 'byte')} that are not text.` };
    return { title, text: plainText(shorten(bytes.toString(), FILE_CHARACTERS)) };
  });
}

function sizeOf({ title, text = '', diff = [] }: Block): number {
  return title.length + text.length + JSON.stringify(diff).length;
}

/** Hands out a share of the page. Once that is spent, nothing more is even read. */
function allowance(bytes: number): (read: () => Block[]) => Block[] {
  let left = bytes;
  return (read) => {
    if (left <= 0) return [{ title: 'Left out', note: 'The page is full. See the run folder, or raise --html-limit.' }];
    const blocks = read();
    left -= sum(blocks.map(sizeOf));
    return blocks;
  };
}

/** Makes the views of attempts. Cases, ports and trajectories each get a third of the limit, first come first served. */
export function detailReader(limitMb: number, attempts: number): (run: StoredRun, result: AttemptResult) => Detail {
  const third = (limitMb * 2 ** 20) / 3;
  const [forCases, forPorts, forTrajectories] = [allowance(third), allowance(third), allowance(third)];
  const cases = third / attempts > 16_000 ? SHOWN_CASES : 1;
  return (run, result) => {
    const trajectory = (): Block[] => {
      const file = readAttemptFile(run, result, TRAJECTORY_FILE);
      return file ? trajectoryBlocks(file) : [];
    };
    return {
      Diagnosis: diagnosisBlocks(run, result),
      'Failing cases': result.verdict === 'pass' ? [] : forCases(() => failingBlocks(run, result, cases)),
      Port: showsWork(run) ? forPorts(() => portBlocks(run, result)) : REDACTED,
      Trajectory: showsWork(run) ? forTrajectories(trajectory) : REDACTED,
    };
  };
}
