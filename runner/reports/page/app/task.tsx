import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type AttemptRow, type Detail, type Overview, type Tab, TABS } from '../data.ts';
import { SectionView } from './blocks.tsx';
import { colourOf, CopyButton, paneName, State, toneOf, type ViewProps } from './controls.tsx';
import { amend } from './route.ts';
import { useData } from './source.ts';

const NOTHING: Record<Tab, string> = {
  Verdict: 'There is no verdict yet.',
  Cases: 'No failing case is recorded.',
  Port: 'There are no files. A port is stored when its round ends.',
  Rounds: 'The attempt has no round after its first.',
  Steps: 'No step is recorded.',
};

function labelOf({ runs }: Overview, row: AttemptRow, siblings: AttemptRow[]): string {
  const isOneOfMany = siblings.some(({ run, attempt }) => run === row.run && attempt > 1);
  return `${runs[row.run]?.name}${isOneOfMany ? ` #${row.attempt}` : ''}`;
}

function Pane({ row, label, tab }: { row: AttemptRow; label: string; tab: Tab }): JSX.Element {
  const { value, isLost } = useData<Detail>(`attempts/${row.id}`);
  // The first failing case is the quickest answer to why an attempt failed, so it stands beside the verdict too.
  const [figures, findings] = [value?.Verdict.slice(-1) ?? [], value?.Verdict.slice(0, -1) ?? []];
  const sections = tab === 'Verdict' ? [...findings, ...(value?.Cases.slice(0, 1) ?? []), ...figures] : value?.[tab];
  return (
    <article class={`card pane ${colourOf(row.run)}`}>
      <header>
        <h3>{label}</h3>
        <State state={row.state} />
        {row.total > 0 && <span class="note">{`${row.passed} of ${row.total} hidden cases`}</span>}
      </header>
      {value === undefined && <p class="note">{isLost ? 'The attempt cannot be read.' : 'Loading…'}</p>}
      {value && sections?.length === 0 && <p class="note">{NOTHING[tab]}</p>}
      {sections?.map((section, index) => (
        <SectionView key={`${tab} ${index} ${section.title}`} section={section} />
      ))}
    </article>
  );
}

/** Two attempts of different runs, with different outcomes if there are such. */
function firstPair(attempts: AttemptRow[]): AttemptRow[] {
  const [first] = attempts;
  const others = attempts.filter(({ run }) => run !== first?.run);
  return [first ?? [], others.find(({ state }) => state !== first?.state) ?? others[0] ?? []].flat();
}

/** One task, with any of its attempts side by side. */
export function TaskView({ overview, route }: ViewProps): JSX.Element {
  const task = route.get('task') ?? '';
  const attempts = overview.attempts.filter((row) => row.task === task);
  const named = route.getAll('open').flatMap((name) => attempts.filter((row) => paneName(overview, row) === name));
  const open = route.has('open') ? named : firstPair(attempts);
  const tab = TABS.find((name) => name === route.get('tab')) ?? 'Verdict';
  const isRunning = open.length > 0 && open.every(({ state }) => state === 'running');
  // An attempt in flight opens on its steps, and stays there when its verdict comes.
  useEffect(() => void (isRunning && !route.has('tab') && amend({ tab: 'Steps' })), [task]);
  useEffect(() => {
    const onKey = ({ key, altKey, metaKey }: KeyboardEvent): void => {
      const step = altKey || metaKey ? undefined : { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step) amend({ tab: TABS.at((TABS.indexOf(tab) + step) % TABS.length) });
      if (key === 'Escape') history.back();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [tab]);
  const toggle = (row: AttemptRow): void => {
    const next = open.includes(row) ? open.filter((other) => other !== row) : [...open, row];
    if (next.length > 0) amend({ open: next.map((shown) => paneName(overview, shown)) });
  };
  return (
    <>
      <div class="toolbar">
        <h2>{task}</h2>
        <CopyButton label="Copy link" text={() => location.href} />
      </div>
      {open.length < Math.max(1, route.getAll('open').length) && (
        <p class="warning">This link names an attempt that is not in this report.</p>
      )}
      {attempts.length > 1 && (
        <div class="chips" role="group" aria-label="Attempts side by side">
          <span class="note">Side by side:</span>
          {attempts.map((row) => (
            <button key={row.id} aria-pressed={open.includes(row)} title={row.state} onClick={() => toggle(row)}>
              <span class={`dot ${toneOf(row.state)}`} />
              {labelOf(overview, row, attempts)}
            </button>
          ))}
        </div>
      )}
      <div class="tabs" role="tablist">
        {TABS.map((name) => (
          <button key={name} role="tab" aria-selected={name === tab} onClick={() => amend({ tab: name })}>
            {name}
          </button>
        ))}
      </div>
      <div class="panes" role="tabpanel">
        {open.map((row) => (
          <Pane key={row.id} row={row} label={labelOf(overview, row, attempts)} tab={tab} />
        ))}
      </div>
    </>
  );
}
