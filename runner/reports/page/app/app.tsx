import { type JSX, render } from 'preact';
import type { Overview } from '../data.ts';
import { Analysis } from './analysis.tsx';
import { Answer, InFlight } from './answer.tsx';
import { AttemptList } from './attempts.tsx';
import type { ViewProps } from './controls.tsx';
import { Grid } from './grid.tsx';
import { linkTo, useRoute } from './route.ts';
import { IS_LIVE, useData } from './source.ts';
import { TaskView } from './task.tsx';

function Summary({ overview, route }: ViewProps): JSX.Element {
  return (
    <>
      {overview.boards.map((board) => (
        <Answer key={board.suite} board={board} overview={overview} />
      ))}
      {overview.warnings.length > 0 && (
        <ul class="warning" aria-label="Warnings">
          {overview.warnings.map((warning) => (
            <li key={warning}>{warning}</li>
          ))}
        </ul>
      )}
      <InFlight overview={overview} />
      <Grid overview={overview} route={route} />
    </>
  );
}

const VIEWS = [
  { name: '', title: 'Summary', View: Summary },
  { name: 'attempts', title: 'Attempts', View: AttemptList },
  { name: 'tables', title: 'Tables and charts', View: Analysis },
];

function switchTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
}

function App(): JSX.Element {
  const route = useRoute();
  const { value: overview, isLost } = useData<Overview>('overview');
  const view = route.get('view') ?? '';
  const View = view === 'task' ? TaskView : (VIEWS.find(({ name }) => name === view)?.View ?? Summary);
  return (
    <>
      <header class="top">
        <h1>portjudge</h1>
        <nav aria-label="Views">
          {VIEWS.map(({ name, title }) => (
            <a key={name} href={linkTo({ view: name })} aria-current={name === view ? 'page' : undefined}>
              {title}
            </a>
          ))}
        </nav>
        {IS_LIVE && <span class={`state ${isLost ? 'bad' : 'busy'}`}>{isLost ? 'disconnected' : 'live'}</span>}
        <button onClick={switchTheme} aria-label="Light / dark" title="Light / dark">
          ◐
        </button>
      </header>
      <main class={view === 'task' ? 'wide' : undefined}>
        {overview && <View overview={overview} route={route} />}
        {overview && (
          <footer class="note">
            {overview.isRedacted
              ? 'Hidden cases are left out.'
              : 'This page holds hidden cases. Use --redact to publish.'}
          </footer>
        )}
      </main>
    </>
  );
}

addEventListener('keydown', (event) => {
  const search = document.querySelector<HTMLElement>('input[type=search]');
  if (event.key !== '/' || search === null || search === document.activeElement) return;
  event.preventDefault();
  search.focus();
});

render(<App />, document.getElementById('app') ?? document.body);
