import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Block, DiffLine, Section } from '../data.ts';
import { CopyButton } from './controls.tsx';

/** A longer text starts with only this many lines, so that one step cannot bury the next. */
const FIRST_LINES = 40;

function Code({ text, isWhole }: { text: string; isWhole: boolean }): JSX.Element {
  const [isOpen, setOpen] = useState(isWhole);
  const lines = text.replace(/\n$/, '').split('\n');
  const shown = isOpen || lines.length < 1.5 * FIRST_LINES ? lines : lines.slice(0, FIRST_LINES);
  return (
    <div class="lines">
      {shown.map((line, index) => (
        <div key={index} class="line" data-number={index + 1}>
          <code>{line}</code>
        </div>
      ))}
      {shown.length < lines.length && (
        <button class="gap" onClick={() => setOpen(true)}>
          Show {lines.length - shown.length} more lines
        </button>
      )}
    </div>
  );
}

function Diff({ lines, sides }: { lines: DiffLine[]; sides: [string, string] }): JSX.Element {
  const labels = { removed: sides[0], added: sides[1], same: '' };
  return (
    <div
      class={sides[0] === 'expected' ? 'lines outputs' : 'lines'}
      style={{ '--side': `${Math.max(...sides.map(({ length }) => length)) + 1}ch` }}
    >
      {lines.map(({ kind, number, text, marked, after }, index) =>
        kind === 'gap' ? (
          <div key={index} class="gap">
            ⋯ {text}
          </div>
        ) : (
          <div key={index} class={`line ${kind}`} data-number={number}>
            <span class="side">{labels[kind]}</span>
            <code>
              {text}
              {marked !== undefined && <mark>{marked}</mark>}
              {after}
            </code>
          </div>
        ),
      )}
    </div>
  );
}

function BlockView({ block }: { block: Block }): JSX.Element {
  if (block.kind === 'note') return <p class="text">{block.text}</p>;
  if (block.kind === 'facts') {
    return (
      <dl>
        {block.rows.map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
    );
  }
  return (
    <div class="block">
      {block.label && <p class="label">{block.label}</p>}
      {block.kind === 'diff' && <Diff lines={block.lines} sides={block.sides} />}
      {block.kind === 'prose' && <p class="text">{block.text}</p>}
      {block.kind === 'code' && <Code text={block.text} isWhole={block.label === undefined} />}
      {block.kind === 'command' && (
        <div class="command">
          <code>{block.text}</code>
          <CopyButton label="Copy" text={() => block.text} />
        </div>
      )}
      {block.kind !== 'diff' && block.leftOut && <p class="gap">{block.leftOut}</p>}
    </div>
  );
}

/** Whatever agents, ports and suites wrote is only ever a text node here. */
export function SectionView({ section }: { section: Section }): JSX.Element {
  const [isOpen, setOpen] = useState(!section.isFolded);
  return (
    <details class="section" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {section.title}
        {section.subtitle && <span class="note"> {section.subtitle}</span>}
      </summary>
      {isOpen && section.blocks.map((block, index) => <BlockView key={index} block={block} />)}
    </details>
  );
}
