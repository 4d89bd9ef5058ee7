/** What the page is given. The browser's code imports these types too, so this file needs nothing from Node. */
import type { Estimate } from '../statistics/estimate.ts';
import type { Table } from '../tables/table.ts';

/** One run's row in the ranking of a suite. */
export interface BoardRow {
  /** An index into `Overview.runs`. */
  run: number;
  rank: number | null;
  allPass: Estimate;
  casePass: Estimate;
  scored: number;
  errors: number;
  /** What the run has spent on this suite, as text with its currency. */
  cost: string;
  costDetail: string;
  endings: Record<string, number>;
}

export interface Board {
  suite: string;
  headline: string;
  explanation: string;
  rows: BoardRow[];
}

export interface RunHead {
  name: string;
  /** The agent and the model. */
  setup: string;
  /** The run's target for each of its suites, by the suite's name. It is empty where the run did not record one. */
  targets: Record<string, string>;
  finished: number;
  planned: number;
  /** Whether it has a column in the grid. Among many runs, earlier nights have none. */
  isFeatured: boolean;
}

export interface AttemptRow {
  /** The key of its `Detail`. */
  id: string;
  run: number;
  task: string;
  attempt: number;
  /** Its verdict, or `running` or `interrupted` while it has none. */
  state: string;
  passed: number;
  total: number;
  cause?: string;
  tier?: string;
  ending?: string;
  steps?: number;
  cost?: string;
  seconds: number;
}

export interface Point {
  x: number;
  /** An all-pass rate. */
  y: number;
  interval?: Estimate['interval'];
  title: string;
  /** Such a point is drawn hollow, and the line passes it by. */
  isDoubtful?: boolean;
}

export interface Chart {
  title: string;
  axis: string;
  /** The first and the last are the ends of the axis. */
  ticks: [at: number, label: string][];
  series: { name: string; colour: number; points: Point[] }[];
}

/** All that the page shows until an attempt is opened. */
export interface Overview {
  isRedacted: boolean;
  warnings: string[];
  boards: Board[];
  runs: RunHead[];
  attempts: AttemptRow[];
  charts: Chart[];
  tables: Table[];
}

export interface DiffLine {
  /** A `gap` stands for lines that are left out, and its text counts them. */
  kind: 'same' | 'removed' | 'added' | 'gap';
  number?: number;
  /** The line, or the part of it before `marked`. */
  text: string;
  /** The part that differs from the other side's line, and what follows it. */
  marked?: string;
  after?: string;
}

/** `leftOut` says how much of a text is missing, and is absent if all of it is there. */
export type Block =
  | { kind: 'note'; text: string }
  | { kind: 'facts'; rows: [name: string, value: string][] }
  | { kind: 'prose' | 'code' | 'command'; label?: string; text: string; leftOut?: string }
  | { kind: 'diff'; label: string; sides: [removed: string, added: string]; lines: DiffLine[] };

export interface Section {
  title: string;
  subtitle?: string;
  isFolded?: boolean;
  blocks: Block[];
}

export const TABS = ['Verdict', 'Cases', 'Port', 'Rounds', 'Steps'] as const;
export type Tab = (typeof TABS)[number];

/** One attempt, as the sections of each tab. */
export type Detail = Record<Tab, Section[]>;
