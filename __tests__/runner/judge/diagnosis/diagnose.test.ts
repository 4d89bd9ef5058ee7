import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { audit } from '../../../../runner/judge/audit/audit.ts';
import { diagnose, type Evidence } from '../../../../runner/judge/diagnosis/diagnose.ts';
import type { CaseFailure, Diagnosis } from '../../../../specs/results/attempt.ts';
import { portGraph } from '../../../../runner/judge/audit/read-graph.ts';
import { TARGETS } from '../../../../runner/targets/registry.ts';
import { inlinePort, type Sources } from '../../../support/inline-port.ts';

const fixture = (name: string): string =>
  readFileSync(new URL(`../../../fixtures/diagnosis/${name}`, import.meta.url), 'utf8');
const faults: Record<string, { files: Sources; expect: string; says?: string }> = parse(fixture('faults.yaml'));
const messages = JSON.parse(fixture('messages.json'));

function failed(verdict: CaseFailure, stdout = '', stderr = ''): Partial<Evidence> {
  const [expected, actual] = [Buffer.from('SECRET\n'), Buffer.from(stdout)];
  return { verdict, failure: { verdict, expected, actual, stderr: Buffer.from(stderr) } };
}

async function diagnosed(files: Sources, evidence: Partial<Evidence>): Promise<Diagnosis> {
  const target = TARGETS['main.mjs' in files ? 'javascript' : 'rust'];
  const graph = await portGraph(inlinePort(files), target);
  return diagnose(target, graph, { verdict: 'violation', violations: audit(target, graph, []), ...evidence });
}

function summary({ cause, kind, file, line }: Diagnosis): string {
  return `${cause}${kind ? `/${kind}` : ''}${file ? ` ${file}` : ''}${line ? `:${line}` : ''}`;
}

test.each(Object.entries(faults))('%s', async (name, { files, expect: expected, says = '' }) => {
  const { build, status, stdout, stderr } = messages[name];
  const run = failed(status === 0 ? 'wrong-output' : 'runtime-error', stdout, stderr);
  const diagnosis = await diagnosed(files, build ? { verdict: 'build-error', buildDiagnostics: build } : run);
  expect(summary(diagnosis)).toBe(expected);
  expect(diagnosis.instruction).toContain(says);
  expect(JSON.stringify(diagnosis)).not.toContain('SECRET');
});

test.each<[Sources, Partial<Evidence>, string]>([
  [{ 'main.mjs': "import './gone.mjs';\nimport 'bs58';" }, {}, 'external-dependency main.mjs:2'],
  [{ 'main.mjs': '' }, { violations: [{ rule: 'process', detail: 'ran SECRET' }] }, 'external-dependency'],
  [{}, { verdict: 'no-submission' }, 'internal-reference main.rs'],
  [{ 'main.rs': '' }, { verdict: 'build-error' }, 'compile'],
  [{ 'main.rs': '' }, { verdict: 'build-error', buildDiagnostics: '{"level":\n{"reason":1}\nnull' }, 'compile'],
  [{ 'main.rs': '' }, failed('timeout'), 'logic/limit'],
  [{ 'main.rs': '' }, failed('memory-limit'), 'logic/limit'],
  [{ 'main.rs': '' }, failed('output-limit'), 'logic/limit'],
  [{ 'main.mjs': '' }, failed('wrong-output', 'SECRET'), 'logic/whitespace'],
  [{ 'main.mjs': '' }, failed('runtime-error', '', 'at file:///port/SECRET.mjs:1:1'), 'logic/crash'],
  [{ 'main.mjs': '' }, failed('runtime-error', '', 'at file:///port/main.mjs:734001:1'), 'logic/crash'],
  [{ 'main.mjs': '' }, failed('runtime-error', '', 'ReferenceError: SECRET is not defined'), 'internal-reference'],
  [{ 'main.mjs': '' }, failed('wrong-output', 'ReferenceError: SECRET is not defined'), 'logic/content'],
])('%j, case %#', async (files, evidence, expected) => {
  const diagnosis = await diagnosed(files, evidence);
  expect(summary(diagnosis)).toBe(expected);
  expect(JSON.stringify(diagnosis)).not.toContain('SECRET');
});
