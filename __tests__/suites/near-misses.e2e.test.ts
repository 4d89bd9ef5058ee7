import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../specs/package.ts';
import { portjudgeJson } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';

/** One plausible bug in each reference port: a 41-byte program, `a"b` in strict mode, and the section of `[a]b]`. */
const BUGS = [
  ['py2js/bech32/segwit/main.mjs', 'program.length > 40', 'program.length > 41'],
  ['c2rust/inih/parse/main.rs', "header.split_once(']')", "header.rsplit_once(']')"],
  ['c2rust/libcsv/parse/main.rs', `return byte != b'"';`, 'return true;'],
];

test('the hardened tasks catch ports that pass every visible case', async () => {
  const ports = BUGS.map(([path, right, wrong]) => {
    const reference = readFileSync(packagePath('suites', path.replace('/main', '/solution/main')), 'utf8');
    return [path, reference.replace(right, wrong)];
  });
  const flags = [
    '--submissions',
    scratch(Object.fromEntries(ports)),
    '--only-submitted',
    '--out',
    join(scratch(), 'run'),
  ];
  const { attempts } = await portjudgeJson(['judge', 'py2js', 'c2rust', ...flags]);
  expect(attempts).toMatchObject(BUGS.map(() => ({ verdict: 'wrong-output', visible: { passed: 4 } })));
});
