import { chmodSync } from 'node:fs';
import { execa } from 'execa';
import fc from 'fast-check';
import { commandOf } from '../../../../runner/reports/page/detail/cases.ts';
import { diffLines } from '../../../../runner/reports/page/detail/diff.ts';
import { textBlock } from '../../../../runner/reports/page/detail/text.ts';
import { scratch } from '../../../support/scratch.ts';

const diff = (before: string, after: string, options = {}) =>
  diffLines(Buffer.from(before), Buffer.from(after), { showsEveryByte: true, mostLines: 40, ...options });

test('a diff numbers its lines, marks the bytes that differ and counts what it leaves out', () => {
  expect(diff('a\nb\n', 'a\nb \r\n', { skippedLines: 10 })).toEqual([
    { kind: 'gap', text: '10 equal lines' },
    { kind: 'same', number: 11, text: 'a\\n' },
    { kind: 'removed', number: 12, text: 'b', marked: '', after: '\\n' },
    { kind: 'added', number: 12, text: 'b', marked: ' \\r', after: '\\n' },
  ]);
  expect(diff('é', 'è').map(({ marked }) => marked)).toEqual(['é', 'è']);
  const lines = (letter: string) => Array.from({ length: 1000 }, (_, index) => `${letter}${index}\n`).join('');
  expect(diff(lines('a'), lines('b')).filter(({ kind }) => kind === 'gap')).toEqual(
    Array(2).fill({ kind: 'gap', text: '980 more differing lines' }),
  );
});

test('every long line is cut around its own difference', () => {
  const long = 'x'.repeat(999);
  const lines = diff(`${long}1\n${long}3\n`, `${long}2\n${long}4\n`);
  expect(lines.map(({ marked }) => marked)).toEqual(['1', '3', '2', '4']);
  expect(lines[1].text).toMatch(/^⟨879 equal bytes⟩ x{120}$/);
});

test('each line of a diff is that line of its side', () => {
  const text = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 30 });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const [old, now] = [before, after].map((lines) => lines.map((line) => `${line}\n`).join(''));
      for (const { kind, number, text, marked = '', after: rest = '' } of diff(old, now, { showsEveryByte: false }))
        if (kind !== 'gap') expect(text + marked + rest).toBe((kind === 'removed' ? before : after)[number - 1]);
    }),
  );
});

test('a long text says how much is left out', () => {
  expect(textBlock('code', undefined, 'line\n'.repeat(100), 52)).toMatchObject({
    text: 'line\n'.repeat(10),
    leftOut: 'Left out: 450 more characters in 90 lines.',
  });
});

test('a case’s command gives a program exactly its arguments and input', async () => {
  const cwd = scratch({ port: '#!/bin/sh\nprintf "%s\\0" "$@"; cat\n' });
  chmodSync(`${cwd}/port`, 0o755);
  const args = ['', 'a b', "it's", '$(false) `false` *', "tab\t'1\n", 'é\u202e\\n', '-n', '=a'];
  for (const stdin of [Buffer.from("-100% 'é' \\n\r\n\x001"), Buffer.from([0xff, 0x31, 0, 0xc3])]) {
    const options = { cwd, encoding: 'buffer', stripFinalNewline: false } as const;
    const { stdout } = await execa('bash', ['-c', commandOf(args, stdin)], options);
    expect(Buffer.from(stdout)).toEqual(Buffer.concat([Buffer.from(`${args.join('\0')}\0`), stdin]));
  }
});
