import { cpSync, existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { byTask, portjudge, portjudgeJson } from '../../../support/cli.ts';
import { scratch, writeTree } from '../../../support/scratch.ts';
import { casesAt, outcomes, textAt, WORDY } from './fixtures.ts';

/** Written from the forged spec alone. */
const FIT_PORT = `const [{ width }, { text }] = process.argv.slice(2).map((arg) => JSON.parse(arg));
const room = ((width % 20) + 20) % 20;
console.log(JSON.stringify([...text, ...'.'.repeat(room)].slice(0, room).join('')));`;

async function repository(folder: string) {
  cpSync(WORDY, folder, { recursive: true });
  symlinkSync(join(folder, '../secret.py'), join(folder, 'linked.py'));
  const git = execa({ cwd: folder });
  await git`git init -q`;
  await git`git add .`;
  await git`git -c user.name=test -c user.email=test@example.com commit -qm Start`;
  return (await git`git rev-parse HEAD`).stdout;
}

test('a list with a git URL and a library that does not install becomes a locked suite, and resumes', async () => {
  const home = scratch({ 'secret.py': 'KEY = 1\n', 'broken/broken.py': 'X = 1\n' });
  const commit = await repository(join(home, 'wordy'));
  writeTree(home, {
    'broken/setup.py': `open(${JSON.stringify(join(home, 'ran'))}, "w")\nraise SystemExit("no")\n`,
    'libraries.txt': `\uFEFF# Two of them\r\nsource broken\r\n\r\nsource file://${home}/wordy\r\n`,
  });
  const out = join(home, 'made');
  const command = ['forge', '--list', join(home, 'libraries.txt'), '--out', out, '--runs', '3'];
  const { summary, libraries } = await portjudgeJson(command);

  expect(summary).toEqual({ libraries: 2, failed: 1, kept: 3, reused: 0, meanCoverage: 1 });
  expect(libraries[0].failure).toContain('building the image forge-broken failed');
  expect(existsSync(join(home, 'ran'))).toBe(false);
  expect(libraries[1].commit).toBe(commit);
  expect(outcomes(libraries[1])).toEqual({
    initials: 'kept',
    vowel_runs: 'kept',
    fit: 'kept',
    age: 'not deterministic: the output changes with the clock moved',
    guarded: 'weak coverage: 50% of its branches',
    is_magic: 'outputs barely vary: one answer fits 100% of the inputs',
    shout: 'a thin wrapper: calls text.upper',
    address: 'needs the network: socket.gethostbyname',
    version: 'returns a constant',
    undocumented: 'undocumented',
    _is_vowel: 'not public',
    _now: 'not public',
    __init__: 'not public',
  });
  expect(existsSync(join(out, 'wordy/src/linked.py'))).toBe(false);
  expect(textAt(out, 'forge.json')).not.toContain(`file://${home}`);

  const hiddenOf = (task: string) => casesAt(out, 'wordy', task).flatMap(({ args, visible }) => (visible ? [] : args));
  const spec = textAt(out, 'wordy/initials/spec.md');
  expect(spec).toContain('>>> initials("ada lovelace")');
  expect(spec).not.toContain('name.split()');
  expect(hiddenOf('initials')).not.toContain('{"name":"ada lovelace"}');
  expect(hiddenOf('initials').filter((arg) => spec.includes(JSON.stringify(arg)))).toEqual([]);
  expect(hiddenOf('vowel_runs')).toContain('{"word":""}');
  // Only the library's own test knows this input.
  expect(hiddenOf('vowel_runs')).toContain('{"word":"open sesame"}');

  const before = ['cases.jsonl', 'lock.json'].map((file) => textAt(out, 'wordy/Ruler-fit', file));
  rmSync(join(out, 'wordy/Ruler-fit'), { recursive: true });
  const again = await portjudge(['forge', '--source', `file://${home}/wordy`, '--out', out, '--runs', '3']);
  expect(again.stdout).toContain('Kept 3 tasks (2 from before), at 100.0% mean branch coverage');
  expect(again.stdout).toMatch(/dropped: weak coverage +1 +guarded/);
  expect(['cases.jsonl', 'lock.json'].map((file) => textAt(out, 'wordy/Ruler-fit', file))).toEqual(before);

  const reseeded = await portjudge(['forge', '--source', `file://${home}/wordy`, '--out', out, '--seed', '1']);
  expect(reseeded).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('--fresh replaces them') });

  const ports = scratch({ 'made/wordy/Ruler-fit/main.mjs': FIT_PORT });
  const judging = ['judge', out, '--submissions', ports, '--only-submitted', '--out', join(home, 'run')];
  expect(byTask(await portjudgeJson(judging))['Ruler-fit']).toMatchObject({ verdict: 'pass', total: 40 });
});

test('--kind function makes a task with its dependencies, which the original passes', async () => {
  const out = join(scratch(), 'functions');
  const source = scratch({
    'grades.py': [
      'import math',
      'STEP = 10',
      'UNUSED = 1',
      'def _band(score):\n    """Which ten."""\n    return math.floor(score / STEP)',
      'def grade(score: int) -> int:\n    """The band, at least 0."""\n    if score < STEP:\n        return 0\n    return _band(score)\n',
    ].join('\n'),
  });
  await portjudgeJson(['forge', '--source', source, '--kind', 'function', '--out', out, '--runs', '3']);
  const brief = async (context: string) =>
    (await portjudge(['show', out, '--only', '*/grade', '--context', context])).stdout;
  const [full, small] = [await brief('full'), await brief('small')];

  expect(full).toContain('return math.floor(score / STEP)');
  expect(full).not.toMatch(/UNUSED|if score < STEP/);
  expect(small).toMatch(/import math[^]*STEP = 10[^]*def _band\(score\)/);
  expect(small).not.toMatch(/math\.floor|Which ten/);
  const results = await portjudgeJson(['run', out, '--agent', 'reference', '--out', join(out, '../run')]);
  expect(byTask(results).grade.verdict).toBe('pass');
});

test('a main entry point is kept below the threshold, and its README’s examples are not hidden', async () => {
  const library = [
    'def triple(number: int) -> int:',
    '    """Three times the number."""',
    '    if number * 7919 % 1000003 == 424242:',
    '        if number > 0:',
    '            return 0',
    '    return 3 * number\n',
  ];
  const files = { 'triple/triple.py': library.join('\n'), 'triple/README.md': '>>> triple(48151)\n144453\n' };
  const out = join(scratch(), 'made');
  const { stdout } = await portjudge([
    'forge',
    '--source',
    join(scratch(files), 'triple'),
    '--out',
    out,
    '--runs',
    '3',
  ]);
  expect(stdout).toContain('made/triple/triple is kept although weak (weak coverage: 25% of its branches)');
  expect(casesAt(out, 'triple/triple').filter(({ args, visible }) => !visible && args[0].includes(':48151}'))).toEqual(
    [],
  );
  expect((await portjudgeJson(['show', out])).brief).toContain('/task/spec/library/README.md');
});
