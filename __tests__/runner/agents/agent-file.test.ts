import { join } from 'node:path';
import { readAgentFile } from '../../../runner/agents/scaffold/agent-file.ts';
import { scratch } from '../../support/scratch.ts';

function read(text: string) {
  return readAgentFile(join(scratch({ 'main.py': 'print()', 'mine.yaml': text }), 'mine.yaml'));
}

const TEXT = 'pip: ["openai>=2"]\nfiles: [./main.py]\ncommand: python /agent/main.py\nenv: {LEVEL: 3}\n';

test('reads packages, files, a command and an environment, whatever the line ends', () => {
  const scaffold = read(TEXT);
  expect(scaffold).toMatchObject({
    name: 'mine',
    argv: ['/bin/sh', '-c', 'python /agent/main.py'],
    env: { LEVEL: '3' },
  });
  expect(scaffold.recipe.script).toMatch(/pip install .* 'openai>=2'$/);
  expect([...scaffold.files.keys()]).toEqual(['main.py']);
  expect(read(`\uFEFF${TEXT.replaceAll('\n', '\r\n\r\n')}`)).toEqual(scaffold);
});

test('an image is taken as it is', () => {
  const { recipe, env } = read('image: mine:1\ncommand: [run]');
  expect([recipe.from, recipe.script, env]).toEqual([{ root: 'pulled', reference: 'mine:1' }, undefined, {}]);
});

test.each([
  ['comand: run', /:1: .*"command".*\n.*:1: unknown key "comand" \(did you mean "command"/],
  ['command: run\nfiles:\n- gone.py\n- ../main.py', /:3: .*"gone.py"\n.*:4: .*"..\/main.py"/],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
