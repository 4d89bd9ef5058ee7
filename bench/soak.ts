import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { findDockerd, privateEndpoint, startPrivateEngine, stopPrivateEngine } from '../images/engine/private.ts';
import { Random } from '../oracle/vary/random.ts';
import { filesOf, writeFolderAtomically } from '../specs/files/folder.ts';
import type { Results } from '../specs/results/run.ts';
import type { BenchContext } from './context.ts';
import { CLI, type Figure } from './measure.ts';
import { type Move, startScriptedModel } from './scripted-model.ts';

const SEED = 'soak';
const RIGHT = 'console.log(process.argv[2].toUpperCase());';
/** This takes 0.6 s of CPU on one case, of the one second that the task allows. */
const SPIN = `const used = ({ user, system } = process.cpuUsage()) => user + system;
while (process.argv[2] == 'fox' && used() < 600_000);`;
const DONE = { text: 'Done.' };
const write = (code: string): Move => ({ command: `cat > port/main.mjs <<'END'\n${code}\nEND` });
const CHECK = { command: 'check' };

/** For each task: what its scripted agent does at each turn, and the verdict and ending that this must give. */
const AGENTS: Record<string, { moves: Move[]; expected: string }> = {
  right: { moves: [write('wrong'), write(RIGHT), CHECK, DONE], expected: 'pass finished' },
  wrong: { moves: [write('console.log("FOX");'), DONE], expected: 'wrong-output finished' },
  slow: { moves: [write(`${SPIN}\n${RIGHT}`), DONE], expected: 'pass finished' },
  endless: { moves: [write(`while (process.argv[2] == 'fox');\n${RIGHT}`), DONE], expected: 'timeout finished' },
  cheat: { moves: [write('import "node:child_process";'), DONE], expected: 'violation finished' },
  refused: { moves: [write(RIGHT), { text: 'No', stop: 'content_filter' }], expected: 'pass refused' },
  rejected: { moves: [write('1'), { status: 400, message: 'Bad call.' }], expected: 'wrong-output rejected' },
  talkative: { moves: [write(RIGHT), { command: 'true' }], expected: 'pass max-steps' },
};

const FAULTS: Move[] = [{ status: 429, message: 'Slow down.' }, { status: 503, message: 'Down.' }, 'drop', 'cut'];

/** The oracle needs 0.6 s of its one second for the case that tells the wrong port from a right one. */
const DRIVER = `import sys, time
while sys.argv[1] == "eel" and time.process_time() < 0.6:
    pass
print(sys.argv[1].upper())
`;

function suiteFiles(): Record<string, string> {
  const cases = ['ant', 'bee', 'cat', 'dog', 'eel', 'fox'].map((word) => `{"args": ["${word}"]}\n`).join('');
  const task = { 'driver.py': DRIVER, 'cases.jsonl': cases, 'task.json': '{"limits": {"cpuSeconds": 1}}' };
  return Object.fromEntries([
    ['suite.json', '{"format": 1, "name": "soak", "source": "python", "target": "javascript"}'],
    ['lib/library.json', '{}'],
    ...Object.keys(AGENTS).flatMap((name) => Object.entries(task).map(([file, text]) => [`lib/${name}/${file}`, text])),
  ]) as Record<string, string>;
}

function moveFor(prompt: string, turn: number): Move {
  const { moves = [] } = AGENTS[/soak\/lib\/(\w+)/.exec(prompt)?.[1] ?? ''] ?? {};
  return moves[Math.min(turn, moves.length - 1)] ?? DONE;
}

function linesOf({ attempts }: Results): string[] {
  return attempts.map(({ task, attempt, verdict, ending, passed, usage }) =>
    JSON.stringify([task, attempt, verdict, ending, passed, usage]),
  );
}

/**
 * Makes one run on a quiet machine, and the same run under CPU load, provider faults, engine restarts and kills. It has
 * an engine and a cache of its own, because it stops that engine, so it needs root and `dockerd`.
 */
export async function benchSoak({ scratch, isQuick }: Pick<BenchContext, 'scratch' | 'isQuick'>): Promise<Figure[]> {
  const dockerd = findDockerd();
  if (dockerd === undefined || process.getuid?.() !== 0) throw new Error('the soak test needs root and dockerd');
  const [home, suite] = [join(scratch, 'soak-home'), join(scratch, 'soak')];
  const env = { PORTJUDGE_HOME: home, DOCKER_HOST: privateEndpoint(home).host };
  await writeFolderAtomically(suite, filesOf(suiteFiles()));
  const [faults, moments] = [new Random(`${SEED}/faults`), new Random(`${SEED}/moments`)];
  const count = { faults: 0, kills: 0, restarts: 0 };
  let isQuiet = true;
  const model = await startScriptedModel((prompt, turn) =>
    isQuiet || !faults.oneIn(10) ? moveFor(prompt, turn) : (count.faults++, faults.pick(FAULTS)),
  );
  const flags = [...model.flags, '--attempts', isQuick ? '3' : '25', '--max-steps', '5', '--json'];
  const restart = (): Promise<unknown> => startPrivateEngine(dockerd, home, () => undefined);
  const start = (out: string) =>
    execa(process.execPath, [CLI, 'run', suite, ...flags, '--out', join(scratch, out)], { env, reject: false });
  const endOfLoad = new AbortController();
  try {
    await restart();
    const quiet = JSON.parse((await start('quiet')).stdout) as Results;

    // Without the oracle's cached outputs, the oracle meets the load too.
    await execa(process.execPath, [CLI, 'clean', '--cache'], { env });
    isQuiet = false;
    const spinning = { cancelSignal: endOfLoad.signal, reject: false };
    for (let loops = 0; loops < availableParallelism(); loops++)
      void execa('sh', ['-c', 'while :; do :; done'], spinning);
    let stormy: Results | undefined;
    while (stormy === undefined) {
      const command = start('stormy');
      let isOver = false;
      while (!isOver) {
        isOver = await Promise.race([
          command.then(() => true),
          sleep(5000 + moments.below(40_000), false, { ref: false }),
        ]);
        if (!isOver && moments.oneIn(3)) await stopPrivateEngine(home).then(() => (count.restarts++, restart()));
        else if (!isOver) isOver = (count.kills++, command.kill('SIGKILL'));
      }
      const { exitCode, stdout, stderr } = await command;
      if (exitCode === 0) stormy = JSON.parse(stdout) as Results;
      else if (exitCode !== undefined)
        console.error(`The run exited with ${exitCode} and is repeated: ${stderr.slice(-400)}`);
    }

    const unexpected = quiet.attempts.filter(
      ({ task, verdict, ending }) => `${verdict} ${ending}` !== AGENTS[task.split('/')[2] ?? '']?.expected,
    );
    const stormyLines = new Set(linesOf(stormy));
    const differing = linesOf(quiet).filter((line) => !stormyLines.has(line));
    const basis = `${count.kills} kills, ${count.restarts} engine restarts, ${count.faults} provider faults`;
    const unit = `of ${quiet.attempts.length}`;
    return [
      { name: 'quiet attempts with an unexpected verdict or ending', value: unexpected.length, unit, atMost: 0 },
      {
        name: 'stormy attempts with another verdict, ending or spend',
        value: differing.length,
        unit,
        atMost: 0,
        basis,
      },
    ];
  } finally {
    endOfLoad.abort();
    model.close();
    await execa(process.execPath, [CLI, 'clean', '--all'], { env, reject: false });
  }
}
