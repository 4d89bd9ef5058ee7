import { AUDIT_LIMITS, auditOffThread, AuditThread } from '../../../../runner/judge/audit/thread.ts';
import { inlinePort, type Sources } from '../../../support/inline-port.ts';

const { signal } = new AbortController();
const request = (sources: Sources) => ({ port: inlinePort(sources), target: 'javascript', forbid: [] });
const times = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, n) => make(n));

/** Acorn looks each new name up among those declared before it, which takes minutes for this many. */
const SLOW = request({ 'main.mjs': times(300_000, (n) => `let a${n};`).join('') });

test.each([5000, 50_000])('a join of %d strings is read to its end', async (count) => {
  const source = `const a = ${times(count, (n) => `'${n}'`).join(' + ')};\nimport 'net';`;
  const { graph, violations } = await auditOffThread(request({ 'main.mjs': source }), signal);
  expect([graph.internal.unread, violations]).toMatchObject([[], [{ rule: 'network', line: 2 }]]);
});

test('50,000 subpath imports are all followed within the limits', async () => {
  const imports = Object.fromEntries(times(50_000, (n) => [`#k${n}`, n < 49_999 ? './a.mjs' : 'net']));
  const main = times(50_000, (n) => `import '#k${n}';`).join('\n');
  const sources = { 'package.json': JSON.stringify({ imports }), 'main.mjs': main, 'a.mjs': '' };
  expect((await auditOffThread(request(sources), signal)).violations).toMatchObject([
    { rule: 'network', line: 50_000 },
  ]);
});

test('a manifest with too many patterns is unread', async () => {
  const imports = Object.fromEntries(times(1001, (n) => [`#k${n}/*`, 'net']));
  const { graph } = await auditOffThread(
    request({ 'package.json': JSON.stringify({ imports }), 'main.mjs': '' }),
    signal,
  );
  expect(graph.internal.unread).toEqual(['package.json']);
});

test.each([
  ['CPU time', { cpuSeconds: 0.1 }, SLOW],
  ['memory', { memoryMb: 32 }, request({ 'main.mjs': 'a;'.repeat(400_000) })],
])('a port that passes the limit on %s is unread, and the next is audited', async (_, limits, heavy) => {
  const thread = new AuditThread({ ...AUDIT_LIMITS, ...limits });
  expect((await thread.audit(heavy, signal)).graph.internal.unread).toEqual(['main.mjs']);
  expect((await thread.audit(request({ 'main.mjs': "import 'net'" }), signal)).violations).toHaveLength(1);
});

test('a slow port holds up neither a small one nor an interruption', async () => {
  const interruption = new AbortController();
  const slow = auditOffThread(SLOW, interruption.signal);
  expect((await auditOffThread(request({ 'main.mjs': '' }), signal)).violations).toEqual([]);
  interruption.abort('SIGINT');
  await expect(slow).rejects.toBe('SIGINT');
});
