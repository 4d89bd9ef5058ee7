import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { ImageBuilder } from '../../../images/build/builder.ts';
import { hostNode } from '../../../images/build/host-node.ts';
import { Machine } from '../../../images/machine.ts';
import { readMatrix } from '../../../runner/runs/sweep/matrix.ts';
import { portjudge, portjudgeJson } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { demoSuite, SHOUT } from '../../support/suites.ts';

/** Sets have had `union` since Node 22. */
const suite = demoSuite('python', {
  shout: { 'solution/main.mjs': `new Set().union(new Set());\n${SHOUT.javascript}` },
});

test('a runtime is part of a run’s identity, stands beside its score, and is kept by rejudge', async () => {
  const out = scratch();
  const run = ['run', suite, '--agent=reference', '--out', out];
  expect((await portjudge([...run, '--runtime=node-22'])).stdout).toMatch(/in javascript on node-22\n +all-pass +100/);
  const { images } = JSON.parse(readFileSync(join(out, 'manifest.json'), 'utf8'));
  expect(images['judge-javascript-node-22'].toolchain).toBe('v22.22.3');
  expect(await portjudge(run)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('"node-22" -> none') });

  const rejudge = (...flags) => portjudgeJson(['rejudge', out, suite, '--out', scratch(), ...flags]);
  expect(await rejudge()).toMatchObject({ config: { runtime: 'node-22' }, summary: { allPassRate: 1 } });
  const onDefault = await rejudge('--runtime=node-20');
  expect([onDefault.config.runtime, onDefault.attempts[0].verdict]).toEqual([undefined, 'runtime-error']);
});

test('a runtime is refused where it runs nothing, and a sweep gives it only to its own target', async () => {
  expect(await portjudge(['list', suite, '--target=go', '--runtime=node-22'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('runs no port in go'),
  });
  const file = { suites: [{ suite: 'py2js', runtime: 'node-22' }], targets: ['javascript', 'go'], agents: ['nop'] };
  const { cells } = readMatrix(join(scratch({ 'sweep.json': file }), 'sweep.json'));
  expect(cells.map(({ subset }) => subset.value.runtime)).toEqual(['node-22', undefined]);
});

test('where no pinned build can be had, only the same major release stands in, and with a warning', async () => {
  const emptyIndex = createServer((_request, response) => response.writeHead(404).end()).listen(0, '127.0.0.1');
  await once(emptyIndex, 'listening');
  const before = { ...process.env };
  process.env.PIP_INDEX_URL = `http://127.0.0.1:${emptyIndex.address().port}/`;
  const major = parseInt(process.versions.node);
  try {
    await Machine.use({}, async (machine) => {
      const builder = new ImageBuilder({ ...machine, onEvent: () => undefined });
      await expect(builder.obtain({ root: 'node', version: `${major + 1}.99.0` })).rejects.toThrow('cannot be had');
      const sameMajor = builder.obtain({ root: 'node', version: `${major}.99.0` });
      // A distribution's own Node needs the host's libraries, so it cannot stand in.
      if (!(await hostNode(`${major}.99.0`, machine.engine, machine.cache))) {
        return expect(sameMajor).rejects.toThrow('cannot be had');
      }
      await sameMajor;
      expect(builder.warnings).toEqual([expect.stringContaining(`${process.versions.node} in place of ${major}.99.0`)]);
    });
  } finally {
    process.env = before;
    emptyIndex.close();
  }
});
