import { chalkStderr as chalk } from 'chalk';
import { createLogUpdate } from 'log-update';
import { plainText, shorten } from '../../../specs/visible.ts';
import type { ProgressEvent } from '../../runs/events.ts';
import { Tally } from './tally.ts';

const REDRAW_MS = 200;
const SILENCE_MS = 10_000;
const STATUS_EVERY_MS = 30_000;
const BAR_WIDTH = 24;
const SHOWN_STEPS = 8;
const SHOWN_CAUSES = 2;
const CAUSE_CHARACTERS = 200;

function duration(seconds: number): string {
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole}s`;
  return whole < 3600
    ? `${Math.floor(whole / 60)}m ${whole % 60}s`
    : `${Math.floor(whole / 3600)}h ${Math.floor(whole / 60) % 60}m`;
}

/** A step or an image build that is under way. */
interface Activity {
  since: number;
  detail: string;
  shownAt?: number;
  /** Present while it waits to call its provider again. */
  retryCause?: string;
}

function oneLine(text: string, length: number): string {
  return shorten(plainText(text).replace(/[\n\t]/g, ' '), length);
}

/**
 * The live view's lines below the bar. Those that wait for a provider come first, so that an outage is seen however
 * many are in flight. Its cause gets a line that may wrap, since a narrow terminal cuts it off the others.
 */
export function activityLines(active: Map<string, Activity>, width: number): string[] {
  const isRetrying = ({ retryCause }: Activity): boolean => retryCause !== undefined;
  const sorted = [...active].sort(([, a], [, b]) => Number(isRetrying(b)) - Number(isRetrying(a)));
  const lines = sorted.slice(0, SHOWN_STEPS).map(([name, activity]) => {
    const text = `  ${name}  ${duration((Date.now() - activity.since) / 1000)}  ${activity.detail}`;
    return (isRetrying(activity) ? chalk.yellow : chalk.dim)(oneLine(text, width));
  });
  const causes = [...new Set(sorted.flatMap(([, { retryCause }]) => retryCause ?? []))].slice(0, SHOWN_CAUSES);
  return [
    ...lines,
    ...(active.size > SHOWN_STEPS ? [chalk.dim(`  and ${active.size - SHOWN_STEPS} more`)] : []),
    ...causes.map((cause) => chalk.yellow(`Retrying after: ${oneLine(cause, CAUSE_CHARACTERS)}`)),
  ];
}

/** Shows progress on stderr: a line for each step that ends, and in a terminal a live view of what is under way. */
export class Progress {
  readonly #live =
    process.stderr.isTTY && process.env.TERM !== 'dumb'
      ? createLogUpdate(process.stderr, { showCursor: true })
      : undefined;
  readonly #timer = setInterval(() => this.#draw(), REDRAW_MS).unref();
  /** What is under way, by name. */
  readonly #active = new Map<string, Activity>();
  readonly #tally = new Tally();
  /** When each cause of a retry was last printed. Many attempts meet the same outage at once. */
  readonly #causes = new Map<string, number>();
  #statusAt = Date.now();
  #planned = 0;
  #ended = 0;
  #since?: number;

  show(event: ProgressEvent): void {
    const imageName = 'name' in event ? `image ${event.name}` : '';
    switch (event.type) {
      case 'notice':
        return this.#print(chalk.dim(plainText(event.message)));
      case 'image-started':
        this.#active.set(imageName, { since: Date.now(), detail: '' });
        return this.#live ? undefined : this.#print(`building ${plainText(imageName)}`);
      case 'image-log':
        return void Object.assign(this.#active.get(imageName) ?? {}, { detail: event.line });
      case 'image-ended':
        this.#active.delete(imageName);
        return this.#print(
          chalk.dim(
            `${event.isBuilt ? 'built' : 'could not build'} ${plainText(imageName)} in ${duration(event.seconds)}`,
          ),
        );
      case 'steps-planned':
        this.#since ??= Date.now();
        return void (this.#planned += event.count);
      case 'step-started':
        return void this.#active.set(event.name, { since: Date.now(), detail: '' });
      case 'step-progress':
        return this.#showDetail(event.name, event.detail);
      case 'run-started':
        this.#tally.startRun(event.run, event.currency);
        return event.reused.forEach((result) => this.#tally.add(event.run, result));
      case 'attempt-progress':
        return this.#showAttempt(event);
      case 'attempt-ended':
        return this.#tally.add(event.run, event.result);
      case 'step-ended': {
        this.#tally.setInFlight(event.name);
        this.#active.delete(event.name);
        this.#ended += 1;
        const summary = (event.isGood ? chalk.green : chalk.yellow)(plainText(event.summary));
        const tail = this.#live ? '' : this.#eta();
        return this.#print(`[${this.#ended}/${this.#planned}] ${plainText(event.name)}  ${summary}${tail}`);
      }
    }
  }

  close(): void {
    clearInterval(this.#timer);
    this.#live?.clear();
  }

  /** Without a terminal, a step that has been silent for a while gets a line of its own. */
  #showDetail(name: string, detail: string): void {
    const step = this.#active.get(name);
    if (step === undefined) return;
    step.detail = detail;
    if (this.#live || Date.now() - (step.shownAt ?? step.since) < SILENCE_MS) return;
    step.shownAt = Date.now();
    this.#print(chalk.dim(plainText(`${name}  ${detail}`)));
  }

  #showAttempt({ name, detail, retryCause, ...spent }: Extract<ProgressEvent, { type: 'attempt-progress' }>): void {
    this.#tally.setInFlight(name, spent);
    Object.assign(this.#active.get(name) ?? {}, { detail, retryCause });
    if (this.#live || retryCause === undefined || Date.now() - (this.#causes.get(retryCause) ?? 0) < SILENCE_MS) return;
    if (this.#causes.size > SHOWN_STEPS) this.#causes.clear();
    this.#causes.set(retryCause, Date.now());
    this.#print(chalk.yellow(plainText(`${name}  ${detail}`)));
  }

  /** Such as "3/20 done, 4 in flight, 1 retrying; 2 of 3 pass (66.7%); 0.42 USD, …  ETA 5m 3s". */
  #status(): string {
    const retrying = [...this.#active.values()].filter(({ retryCause }) => retryCause !== undefined).length;
    const steps = `${this.#ended}/${this.#planned} done, ${this.#active.size} in flight${retrying > 0 ? `, ${retrying} retrying` : ''}`;
    return plainText([steps, ...this.#tally.facts()].join('; ')) + this.#eta();
  }

  #eta(): string {
    const left = this.#planned - this.#ended;
    if (this.#since === undefined || this.#ended === 0 || left <= 0) return '';
    return `  ETA ${duration((((Date.now() - this.#since) / 1000) * left) / this.#ended)}`;
  }

  #print(line: string): void {
    this.#live?.clear();
    process.stderr.write(`${line}\n`);
  }

  #draw(): void {
    if (this.#live === undefined) {
      if (this.#ended === this.#planned || Date.now() - this.#statusAt < STATUS_EVERY_MS) return;
      this.#statusAt = Date.now();
      return this.#print(this.#status());
    }
    const lines = activityLines(this.#active, (process.stderr.columns || 80) - 1);
    if (this.#planned > 0) {
      const filled = Math.min(BAR_WIDTH, Math.round((BAR_WIDTH * this.#ended) / this.#planned));
      const bar = chalk.cyan('█'.repeat(filled)) + chalk.dim('░'.repeat(BAR_WIDTH - filled));
      lines.unshift(`${bar} ${this.#status()}`);
    }
    if (lines.length > 0) this.#live(lines.join('\n'));
    else this.#live.clear();
  }
}
