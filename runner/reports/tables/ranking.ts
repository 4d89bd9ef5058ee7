import { counted } from '../../../specs/visible.ts';
import type { Ranking, Standing } from '../figures/ranking.ts';
import { percent, points, type Table, tableOf, withInterval } from './table.ts';

const ALPHA = 0.05;

function pText(pValue: number): string {
  return pValue < 0.001 ? '< 0.001' : String(Number(pValue.toPrecision(2)));
}

function namesOf(standings: Standing[]): string {
  const names = standings.map(({ run }) => run);
  return new Intl.ListFormat('en').format(
    names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names,
  );
}

/** The answer in words: which run is best, and how sure that is. A run is best only if it beats every other. */
export function conclusionOf({ standings, commonTasks }: Ranking): { headline: string; explanation: string } {
  const [first, ...others] = standings.filter(({ rank }) => rank !== null);
  if (first === undefined) {
    return standings.some(({ scored }) => scored > 0)
      ? { headline: 'These runs cannot be ranked', explanation: 'No task is scored in all of them.' }
      : { headline: 'Nothing is scored yet', explanation: 'No attempt has a verdict that counts toward the rates.' };
  }
  const [rate, tasks] = [percent(first.allPass.rate), counted(commonTasks, 'task')];
  const interval = `95% interval ${first.allPass.interval?.map(points).join('–')}%`;
  if (others.length === 0) {
    const explanation = `That is the share of its ${counted(first.scored, 'attempt')} on ${tasks} that pass every hidden case (${interval}).`;
    return { headline: `${first.run} scores ${rate}`, explanation };
  }
  const tied = others.filter(({ rank }) => rank === 1);
  if (tied.length > 0) {
    const explanation = `All-pass on ${tasks} does not tell them apart (${interval}).`;
    return { headline: `${namesOf([first, ...tied])} tie at ${rate}`, explanation };
  }
  const close = others.filter(({ pValue = 1 }) => pValue >= ALPHA);
  const weakest = pText(Math.max(...others.map(({ pValue = 1 }) => pValue)));
  const test = `paired test on ${tasks}, p ${weakest.startsWith('<') ? '' : '= '}${weakest}`;
  if (close.length === 0) {
    const explanation = `Its lead over ${namesOf(others)} is unlikely to be chance (${test}).`;
    return { headline: `${first.run} is best, at ${rate}`, explanation };
  }
  const explanation = `Its lead over ${namesOf(close)} could be chance (${test}). More tasks or attempts would tell.`;
  return { headline: `${first.run} leads at ${rate}, but not significantly`, explanation };
}

export function rankingTables({ label, commonTasks, standings }: Ranking): Table[] {
  if (commonTasks === 0) return [];
  const note = `On the ${counted(commonTasks, 'task')} in common. p is of a paired test against the first run.`;
  return tableOf(
    { title: `Ranking: ${label}`, note },
    standings,
    [['run', ({ run }) => run]],
    [
      ['rank', ({ rank }) => rank ?? undefined],
      ['all-pass', ({ allPass }) => withInterval(allPass)],
      ['cases', ({ casePass }) => withInterval(casePass)],
      ['p', ({ pValue }) => (pValue === undefined ? undefined : pText(pValue))],
    ],
  );
}
