import { byTask, portjudgeJson } from '../../../support/cli.ts';
import { scratch } from '../../../support/scratch.ts';
import { demoSuite, SHOUT } from '../../../support/suites.ts';

const manifest = (more: string) => `[package]\nname = "my-port"\nversion = "0.1.0"\n${more}`;
const LOUD = 'pub fn loud(word: &str) -> String { word.to_uppercase() }';
const calling = (path: string) => `fn main() { println!("{}", ${path}::loud(&std::env::args().nth(1).unwrap())); }`;

const PROJECTS = {
  test1: { 'Cargo.toml': manifest('edition = "2021"'), 'src/lib.rs': LOUD, 'test1.rs': calling('my_port') },
  test2: {
    'Cargo.toml': manifest('edition = "2021"'),
    'src/words.rs': LOUD,
    'src/main.rs': `mod words;\n${calling('words')}`,
    'test2.rs': `mod words;\n${calling('words')}`,
  },
  test3: { 'Cargo.toml': manifest(''), 'src/lib.rs': 'left unfinished', 'test3.rs': SHOUT.rust },
  test4: {
    'Cargo.toml': manifest(''),
    'src/lib.rs': `${LOUD}\nuse std::process::Command;`,
    'test4.rs': calling('my_port'),
  },
};

test('a Cargo project with testN.rs at its root is built whole, and audited whole', async () => {
  const suite = demoSuite('c', Object.fromEntries(Object.keys(PROJECTS).map((name) => [name, {}])));
  const files = Object.entries(PROJECTS).flatMap(([name, project]) =>
    Object.entries(project).map(([path, code]) => [`packages/lib/${name}_pkg/${path}`, code]),
  );
  const submissions = scratch(Object.fromEntries(files));
  expect(byTask(await portjudgeJson(['judge', suite, '--submissions', submissions, '--out', scratch()]))).toMatchObject(
    {
      test1: { verdict: 'pass' },
      test2: { verdict: 'pass' },
      test3: { verdict: 'pass' },
      test4: { verdict: 'violation', violations: [{ file: 'src/lib.rs', line: 2 }] },
    },
  );
});
