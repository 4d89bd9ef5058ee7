import { CpuSlots } from '../../images/host/cpu.ts';
import { executeAll } from '../../oracle/execute.ts';
import { DEFAULT_LIMITS } from '../../specs/suite/task.ts';

const inputs = (count) => Array.from({ length: count }, (_, at) => ({ args: [`${at}`], stdin: Buffer.alloc(0) }));

/** Containers that echo their argument, and say that it took 20 ms. */
function loaded(cores, onRun?: (container: number) => void) {
  const opened = [];
  const open = () => {
    const sandbox = {
      ran: 0,
      isClosed: false,
      close: () => void (sandbox.isClosed = true),
      async run({ argv, alone }) {
        expect([alone, sandbox.isClosed]).toEqual([true, false]);
        await new Promise(setImmediate);
        sandbox.ran += 1;
        onRun?.(opened.indexOf(sandbox));
        return { stdout: Buffer.from(argv[1]), wallMs: 20 };
      },
    };
    opened.push(sandbox);
    return sandbox;
  };
  const program = { argv: ['echo'] };
  const openTwin = () => Promise.resolve(open());
  return { opened, sandbox: open(), cpu: new CpuSlots(cores), program, limits: DEFAULT_LIMITS, openTwin };
}

const run = (program, count) => executeAll(program, inputs(count), ({ stdout }) => Number(stdout));

test('a long list is shared among the idle cores, and its results keep their order', async () => {
  const program = loaded(4);
  expect(await run(program, 1000)).toEqual([...Array(1000).keys()]);
  expect(program.opened.map(({ isClosed }) => isClosed)).toEqual([false, true, true, true]);
  expect(program.opened.reduce((sum, { ran }) => sum + ran, 0)).toBe(1000);
  expect(Math.min(...program.opened.map(({ ran }) => ran))).toBeGreaterThan(200);
});

test.each([
  ['a short list', 4, 72],
  ['one core', 1, 1000],
])('%s needs one container', async (_, cores, count) => {
  const program = loaded(cores);
  await run(program, count);
  expect(program.opened).toHaveLength(1);
});

test('a further container gives its core to work that waits', async () => {
  let [ended, admitted] = [0, undefined];
  const program = loaded(2, () => {
    if (++ended === 200) admitted = program.cpu.one(() => Promise.resolve(ended));
  });
  await run(program, 1000);
  expect(await admitted).toBeLessThan(300);
});

test('a further container that dies fails the whole list', async () => {
  const program = loaded(2, (number) => {
    if (number === 1) throw new Error('the container is gone');
  });
  await expect(run(program, 1000)).rejects.toThrow('the container is gone');
  expect(program.opened[1].isClosed).toBe(true);
});
