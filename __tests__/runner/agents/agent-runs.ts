import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { portjudge } from '../../support/cli.ts';
import { type Script, startModelServer } from '../../support/model-server.ts';
import { scratch, writeTree } from '../../support/scratch.ts';
import { demoSuite, SHOUT } from '../../support/suites.ts';

export const KEY = 'sk-test-0123456789abcdef';
export const KEYS = { OPENAI_API_KEY: KEY, ANTHROPIC_API_KEY: KEY, GEMINI_API_KEY: KEY };

export const PORTS = {
  javascript: { path: '/task/port/main.mjs', code: SHOUT.javascript },
  rust: { path: '/task/port/main.rs', code: SHOUT.rust },
};

/** The right port for the task that a prompt is about. */
export function portFor(prompt: string) {
  return prompt.includes('Write a Rust') ? PORTS.rust : PORTS.javascript;
}

export function writeCommand({ path, code }: typeof PORTS.rust): string {
  return `cat > ${path} <<'END'\n${code}END`;
}

/** The library's source must never reach an agent. */
const PYTHON = demoSuite(
  'python',
  { shout: { 'driver.py': 'import sys\nfrom loud import shout\nprint(shout(sys.argv[1:]) + sys.stdin.read())\n' } },
  { 'src/loud.py': 'def shout(words):\n    return words[0].upper()  # LIBRARY SOURCE\n' },
);
const C = demoSuite('c', { 'shout-c': {} });
writeTree(C, { 'suite.json': { format: 1, name: 'demo-c', source: 'c', target: 'rust' } });

export const SUITES = { javascript: PYTHON, rust: C };

export async function runAgent(...args: string[]) {
  const out = join(scratch(), 'run');
  const env = KEYS;
  const { exitCode, stdout, stderr } = await portjudge(['run', ...args, '--out', out, '--json'], { env });
  const read = (ending: string): string[] =>
    readdirSync(out, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name.endsWith(ending))
      .map((entry) => join(entry.parentPath, entry.name))
      .sort()
      .map((file) => readFileSync(file, 'utf8'));
  const trajectories = () => read('trajectory.json').map((text) => JSON.parse(text));
  return { exitCode, stderr, results: JSON.parse(stdout), read, trajectories };
}

export function fileWith(name: string, content: string | object): string {
  return join(scratch({ [name]: content }), name);
}

/** Runs against a scripted model with this profile. */
export async function runWithModel(script: Script, profile: object, ...args: string[]) {
  const server = await startModelServer(script);
  const models = fileWith('models.json', { models: { scripted: profile } });
  try {
    return {
      server,
      ...(await runAgent(...args, '--model', 'scripted', '--models', models, '--base-url', server.url)),
    };
  } finally {
    await server.close();
  }
}
