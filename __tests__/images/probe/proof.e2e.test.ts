import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { portjudge, portjudgeJson } from '../../support/cli.ts';
import { engineProxy } from '../../support/engine-proxy.ts';
import { scratch } from '../../support/scratch.ts';
import { demoSuite } from '../../support/suites.ts';

/** The engine passes over keys that it does not know, and a name of the same length keeps the request whole. */
const ignoring = (request: string) =>
  request
    .replace(/"(Memory|MemorySwap|PidsLimit|ReadonlyRootfs)":/g, (key) => key.replace(/\w/, 'X'))
    .replace('size=2m', 'size=9m');

test('limits are proved once, proved afresh by doctor, and required before an agent starts', async () => {
  let [isLax, probes] = [false, 0];
  const proxy = await engineProxy((request) => {
    if (request.includes('"PidsLimit":32')) probes++;
    return isLax ? ignoring(request) : request;
  });
  const { env } = proxy;
  const suite = demoSuite('python', { shout: {} });
  const run = (out: string, ...agent: string[]) => portjudge(['run', suite, '--out', out, ...agent], { env });
  try {
    const healthy = await portjudgeJson(['doctor'], { env });
    expect(healthy).toMatchObject({ ok: true, engine: { host: env.DOCKER_HOST } });
    expect(healthy.checks).toHaveLength(15);
    expect(healthy.warnings).toEqual([]);
    const probesByDoctor = probes;
    expect((await run(scratch(), '--agent=nop')).exitCode).toBe(0);
    expect(probes).toBe(probesByDoctor);

    isLax = true;
    const { ok, checks } = await portjudgeJson(['doctor'], { env, exitCode: 3 });
    expect(ok).toBe(false);
    expect(checks.filter(({ holds }) => !holds)).toMatchObject(
      ['memory of a container', 'processes', 'size of /tmp', 'read-only root'].map((name) => ({
        name,
        fix: expect.any(String),
      })),
    );

    const out = scratch();
    const refused = await run(out, '--agent=script', '--script', join(scratch({ 'a.sh': 'true' }), 'a.sh'));
    expect(refused.exitCode).toBe(3);
    expect(refused.stderr).toMatch(/processes: expected EAGAIN, found nothing stopped it[^]*pids cgroup controller/);
    expect(existsSync(join(out, 'attempts'))).toBe(false);
  } finally {
    await proxy.down();
  }
});
