import { isUtf8 } from 'node:buffer';
import { shrink } from '../../../oracle/vary/shrink.ts';
import { variants } from '../../../oracle/vary/vary.ts';
import { inputId } from '../../../specs/suite/cases.ts';
import type { Input } from '../../../specs/suite/task.ts';

const input = (args: string[], stdin: string | Buffer = ''): Input => ({ args, stdin: Buffer.from(stdin) });
const many = (...parents: Input[]): Input[] => variants(parents, { seed: 'a', count: 300 });
const share = (inputs: Input[], test: (entry: Input) => boolean): number => inputs.filter(test).length / inputs.length;

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

describe('mutants', () => {
  const parents = [input(['--width', '12', '--name=Ada']), input(['--width', '3', '--name=x y'])];

  test('depend on the seed alone, and repeat neither a parent, each other nor what is excluded', () => {
    const ids = (seed: string, exclude?: Set<string>) => variants(parents, { seed, count: 100, exclude }).map(inputId);
    expect(ids('a')).toEqual(ids('a'));
    expect(ids('a')).not.toEqual(ids('b'));
    expect(new Set([...parents.map(inputId), ...ids('a'), ...ids('a', new Set(ids('a')))]).size).toBe(202);
  });

  test('keep option names, and numbers mostly numbers', () => {
    const found = many(...parents);
    const names = found.flatMap(({ args }) => args.filter((arg) => /^--[a-z]/i.test(arg)));
    expect(new Set(names.map((arg) => arg.split('=')[0]))).toEqual(new Set(['--width', '--name']));
    expect(share(found, ({ args }) => /^-?\d+$/.test(args[1] ?? ''))).toBeGreaterThan(0.7);
    expect(found.map(({ args }) => args[1])).toEqual(expect.arrayContaining(['0', '-1']));
    expect(found.some(({ args }) => /[^\0-\x7f]/.test(args[2] ?? ''))).toBe(true);
    expect(found.every(({ stdin }) => stdin.length === 0)).toBe(true);
  });

  test('take a mode from the words that the examples have, and vary other words', () => {
    const found = many(input(['up', 'ant']), input(['up', 'bee']), input(['down', 'cat']), input(['down', 'dog']));
    expect(new Set(found.map(({ args }) => args[0]))).toEqual(new Set(['up', 'down']));
    expect(found).toHaveLength(300);
  });

  test('keep JSON mostly JSON, hex mostly hex, and text always text', () => {
    const documents = many(input([], '{"a": [1, 2.5, "😀"], "b": {"c": null}}'));
    expect(share(documents, ({ stdin }) => isJson(stdin.toString()))).toBeGreaterThan(0.7);
    expect(documents.every(({ stdin }) => isUtf8(stdin))).toBe(true);
    expect(share(many(input(['00ff10ab'])), ({ args }) => /^([0-9a-f]{2})*$/.test(args[0] ?? ''))).toBeGreaterThan(0.7);
  });

  test('never put NUL or half a surrogate pair in an argument', () => {
    const args = many(input(['["\\ud83d", "\\u0000"]', '😀😀'], Buffer.of(0, 255))).flatMap((entry) => entry.args);
    expect(args.filter((arg) => arg.includes('\0') || !arg.isWellFormed())).toEqual([]);
  });

  test('are none where there is nothing to vary', () => {
    expect([many(), many(input([]))]).toEqual([[], []]);
  });
});

describe('shrink', () => {
  const where = (test: (entry: Input) => boolean) => (candidates: Input[]) => Promise.resolve(candidates.map(test));

  test('leaves what matters, in whole characters and with option names intact', async () => {
    const start = input(['--verbose', '--mode', 'a-b-c', '--pad=left'], 'one\ntwo 😀 three\nfour\n');
    const holds = where(({ args, stdin }) => stdin.includes('😀') && args.some((arg) => arg.includes('b-')));
    expect(await shrink(start, holds)).toEqual(input(['--mode', 'b-'], '😀'));
  });

  test('keeps the keywords and the number of arguments that the examples have', async () => {
    const smallest = await shrink(
      input(['encode', 'hello']),
      where(() => true),
      60,
      [input(['encode', 'x'])],
    );
    expect(smallest).toEqual(input(['encode', '']));
  });

  test('takes bytes that are not text', async () => {
    const holds = where(({ stdin }) => stdin.includes(0xfe));
    expect(await shrink(input([], Buffer.of(1, 0xff, 0xfe, 2)), holds)).toEqual(input([], Buffer.of(0xfe)));
  });

  test('keeps to its budget', async () => {
    const start = input([], 'abcdefghijklmnopqrstuvwxyz');
    let asked = 0;
    const never = where(() => (asked += 1) < 0);
    expect([await shrink(start, never, 10), asked]).toEqual([start, 10]);
  });
});
