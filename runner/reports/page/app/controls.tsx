import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AttemptRow, Overview } from '../data.ts';
import { amend, linkTo, type Route } from './route.ts';

export interface ViewProps {
  overview: Overview;
  route: Route;
}

const TONES: Record<string, string> = {
  pass: 'good',
  running: 'busy',
  interrupted: 'void',
  error: 'void',
  unscored: 'void',
};

/** The class that colours a verdict. Whatever does not count toward the rates is grey. */
export function toneOf(state: string): string {
  return TONES[state] ?? 'bad';
}

export function colourOf(run: number): string {
  return `c${run % 8}`;
}

/** How an address names an attempt of the task that it shows. */
export function paneName({ runs }: Overview, { run, attempt }: AttemptRow): string {
  return `${runs[run]?.name}:${attempt}`;
}

export function linkToAttempt(overview: Overview, row: AttemptRow): string {
  return linkTo({ view: 'task', task: row.task, open: paneName(overview, row) });
}

export function State({ state }: { state: string }): JSX.Element {
  return <span class={`state ${toneOf(state)}`}>{state}</span>;
}

export function Search({ route }: { route: Route }): JSX.Element {
  return (
    <label>
      Task
      <input
        type="search"
        name="q"
        placeholder="part of an id (press /)"
        autocomplete="off"
        value={route.get('q') ?? ''}
        onInput={({ currentTarget }) => amend({ q: currentTarget.value, rows: undefined })}
      />
    </label>
  );
}

export function matchesSearch(route: Route, task: string): boolean {
  return task.toLowerCase().includes(route.get('q')?.toLowerCase() ?? '');
}

/** A filter named `name` in the address. A value from a link is offered even if no attempt has it. */
export function Choice({ route, name, values }: { route: Route; name: string; values: string[] }): JSX.Element {
  const chosen = route.get(name) ?? '';
  return (
    <label>
      {name}
      <select
        name={name}
        value={chosen}
        onChange={(event) => amend({ [name]: event.currentTarget.value, rows: undefined })}
      >
        {[...new Set(['', ...values, chosen])].map((value) => (
          <option key={value} value={value}>
            {value || 'all'}
          </option>
        ))}
      </select>
    </label>
  );
}

const PAGE_ROWS = 100;

export function shownRows(route: Route): number {
  return Number(route.get('rows')) || PAGE_ROWS;
}

export function ShowMore({ route, total }: { route: Route; total: number }): JSX.Element | null {
  const shown = shownRows(route);
  if (total <= shown) return null;
  return (
    <button class="more" onClick={() => amend({ rows: String(shown + 5 * PAGE_ROWS) })}>
      Show more ({total - shown} left)
    </button>
  );
}

export function CopyButton({ label, text }: { label: string; text: () => string }): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  const copy = async (): Promise<void> => navigator.clipboard.writeText(text());
  const onClick = (): void => {
    copy().then(
      () => setOutcome('Copied'),
      () => setOutcome('Not allowed'),
    );
    setTimeout(() => setOutcome(undefined), 1500);
  };
  return <button onClick={onClick}>{outcome ?? label}</button>;
}
