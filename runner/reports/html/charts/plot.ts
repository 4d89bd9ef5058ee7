import { shorten } from '../../../../specs/visible.ts';
import { type Markup, markup } from '../../formats/markup.ts';
import type { Interval } from '../../statistics/interval.ts';

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [520, 250, 46, 36, 12, 44];
const COLOURS = 8;

export interface Point {
  x: number;
  /** A rate. */
  y: number;
  interval?: Interval | null;
  title: string;
  /** Drawn hollow, and the line passes it by. */
  isDoubtful?: boolean;
}

export interface Series {
  name: string;
  colour: number;
  points: Point[];
}

export interface Axis {
  title: string;
  /** The first and the last are the ends of the axis. */
  ticks: [at: number, label: string][];
}

export function colourClass(index: number): string {
  return `c${index % COLOURS}`;
}

/** At most six of the whole numbers below `count`, both ends included. */
export function spreadTicks(count: number, labelOf: (at: number) => string): Axis['ticks'] {
  const step = Math.ceil((count - 1) / 4);
  const places = Array.from({ length: count }, (_, at) => at);
  const kept = places.filter((at) => at === count - 1 || (at % step === 0 && at + step / 2 < count - 1));
  return kept.map((at) => [at, labelOf(at)]);
}

/** All-pass rate against something, with a legend. */
export function plot(title: string, axis: Axis, series: Series[]): Markup {
  const end = axis.ticks.at(-1)?.[0] || 1;
  const x = (value: number): string => (LEFT + 14 + (value / end) * (WIDTH - LEFT - RIGHT - 14)).toFixed(1);
  const y = (rate: number): string => (TOP + (1 - rate) * (HEIGHT - TOP - BOTTOM)).toFixed(1);
  const grid = [0, 0.25, 0.5, 0.75, 1].map(
    (rate) => markup`<path class="grid" d="M${LEFT} ${y(rate)}H${WIDTH - 8}"/>
<text x="${LEFT - 8}" y="${y(rate)}" dy="4" text-anchor="end">${100 * rate}%</text>`,
  );
  const ticks = axis.ticks.map(
    ([at, label]) =>
      markup`<text x="${x(at)}" y="${HEIGHT - BOTTOM + 18}" text-anchor="middle">${shorten(label, 12)}</text>`,
  );
  const mark = (point: Point): Markup =>
    markup`${
      point.interval
        ? markup`<path class="whisker" d="M${x(point.x)} ${y(point.interval[0])}V${y(point.interval[1])}"/>`
        : ''
    }<circle class="${point.isDoubtful ? 'hollow' : ''}" cx="${x(point.x)}" cy="${y(point.y)}" r="4.5"><title>${point.title}</title></circle>`;
  const lines = series.map(({ colour, points }) => {
    const path = points.filter(({ isDoubtful }) => !isDoubtful).map((point) => `${x(point.x)},${y(point.y)}`);
    return markup`<g class="${colourClass(colour)}"><polyline points="${path.join(' ')}"/>${points.map(mark)}</g>`;
  });
  return markup`<figure><figcaption>${title}</figcaption>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}">${grid}${ticks}
<text x="${x(end / 2)}" y="${HEIGHT - 4}" text-anchor="middle">${axis.title}</text>${lines}</svg>
<ul class="legend">${series.map(({ name, colour }) => markup`<li class="${colourClass(colour)}">${name}</li>`)}</ul></figure>`;
}
