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

test('the version is that of the first npm package, unless the file gives one', () => {
  const versionOf = (text: string) => read(`command: run\n${text}`).version;
  const texts = ['npm: ["@a/b@1.2.3-rc.1", c@2.0.0]', 'npm: [a@^1.2.3]', 'npm: [a@1.2.3]\nversion: 9'];
  expect(texts.map(versionOf)).toEqual(['1.2.3-rc.1', 'unknown', '9']);
});

test.each([
  ['command: run\nrunsIn: workspace\npip: [a]\nimage: b', /:4: image does not go.*\n.*:3: pip does not go with runsIn/],
  ['command: run\nrunsIn: workspace\napt: [git]', /:3: apt: only \/opt\/agent reaches the workspace/],
  ['command: run\nnpm: [--global]', /:2: .*name@1\.2\.3/],
  ['comand: run', /:1: .*"command".*\n.*:1: unknown key "comand" \(did you mean "command"/],
  ['command: run\nfiles:\n- gone.py\n- ../main.py', /:3: .*"gone.py"\n.*:4: .*"..\/main.py"/],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
