import { isUtf8 } from 'node:buffer';
import type { Files } from '../../../../specs/files/folder.ts';
import type { RoundScore } from '../../../../specs/results/attempt.ts';
import { counted } from '../../../../specs/visible.ts';
import type { Block, Section } from '../data.ts';
import { diffLines } from './diff.ts';
import { type Limits, note, textBlock } from './text.ts';

const NO_BYTES = Buffer.alloc(0);

export function portSections(port: Files, { fileCharacters }: Limits): Section[] {
  return [...port].map(([title, bytes]) => ({
    title,
    subtitle: counted(bytes.length, 'byte'),
    blocks: [isUtf8(bytes) ? textBlock('code', undefined, bytes.toString(), fileCharacters) : note('It is not text.')],
  }));
}

function changeBlocks(before: Files, after: Files, limits: Limits): Block[] {
  const blocks = [...new Set([...before.keys(), ...after.keys()])].sort().flatMap((path): Block[] => {
    const [old, now] = [before.get(path), after.get(path)];
    if (old && now?.equals(old)) return [];
    const label = path + (old === undefined ? ' (new)' : now === undefined ? ' (deleted)' : '');
    if (![old, now].every((bytes) => isUtf8(bytes ?? NO_BYTES))) return [note(`${label} changed, and is not text.`)];
    const options = { showsEveryByte: false, mostLines: 10 * limits.diffLines };
    return [{ kind: 'diff', label, sides: ['−', '+'], lines: diffLines(old ?? NO_BYTES, now ?? NO_BYTES, options) }];
  });
  return blocks.length > 0 ? blocks : [note('The port did not change.')];
}

/** What is known of one round. `feedback` is what the agent was told before it, and `score` comes with the verdict. */
export interface RoundRecord {
  port: Files;
  feedback?: Block;
  score?: RoundScore;
}

/** For each round after the first: the feedback that started it, and what it changed in the port. */
export function roundSections(rounds: RoundRecord[], limits: Limits): Section[] {
  if (rounds.length < 2) return [];
  return rounds.map(({ port, feedback, score }, round) => {
    const before = rounds[round - 1];
    return {
      title: `Round ${round}`,
      subtitle: score && `${score.verdict}, ${score.passed} of ${counted(score.total, 'hidden case')}`,
      blocks: before
        ? [...(feedback ? [feedback] : []), ...changeBlocks(before.port, port, limits)]
        : [note(`The first try has ${counted(port.size, 'file')}.`)],
    };
  });
}
