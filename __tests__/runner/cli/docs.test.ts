import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { COMMANDS } from '../../../runner/cli/commands.ts';
import { packagePath } from '../../../specs/package.ts';

const names = readdirSync(packagePath('docs')).filter((name) => name.endsWith('.md'));
const pages = ['README.md', ...names.map((name) => `docs/${name}`)].map((path) => ({
  path,
  text: readFileSync(packagePath(path), 'utf8'),
}));

function flagsOf(command) {
  const flags = [];
  const parser = { positional: () => parser, options: (options) => (flags.push(...Object.keys(options)), parser) };
  command.flags(parser);
  return flags;
}

test('the manual names every flag', async () => {
  const manual = pages.map(({ text }) => text).join('\n');
  const flags = new Set();
  for (const { load } of COMMANDS) for (const flag of flagsOf(await load())) flags.add(flag);
  expect(flags).toContain('only-submitted');
  expect([...flags].filter((flag) => !new RegExp(`--(no-)?${flag}(?![\\w-])`).test(manual))).toEqual([]);
});

test('the README links every page, and every link leads somewhere', () => {
  expect(names.filter((name) => !pages[0].text.includes(`(docs/${name})`))).toEqual([]);
  const broken = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
      .filter(([, link]) => !existsSync(packagePath(join(dirname(path), link))))
      .map(([, link]) => `${path}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('every link to a section names a heading of that page', () => {
  const anchorOf = (heading: string) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  const sections = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/^#+ (.+)/gm)].map(([, heading]) => `${path}#${anchorOf(heading)}`),
  );
  const links = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)/g)].map(
      ([, page, anchor]) => `${page ? join(dirname(path), page) : path}#${anchor}`,
    ),
  );
  expect(links).toContain('docs/models.md#profiles');
  expect(links.filter((link) => !sections.includes(link))).toEqual([]);
});
