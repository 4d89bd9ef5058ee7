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

export function duration(seconds: number): string {
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole}s`;
  return whole < 3600
    ? `${Math.floor(whole / 60)}m ${whole % 60}s`
    : `${Math.floor(whole / 3600)}h ${Math.floor(whole / 60) % 60}m`;
}

/** Shows progress on stderr: a line for all that ends, and in a terminal a live view of what is under way. */
export class Progress {
  readonly #live =
    process.stderr.isTTY && process.env.TERM !== 'dumb'
      ? createLogUpdate(process.stderr, { showCursor: true })
      : undefined;
  readonly #timer = setInterval(() => this.#draw(), REDRAW_MS).unref();
  /** What is under way, by name. */
  readonly #active = new Map<string, { since: number; detail: string; shownAt?: number; isRetrying?: boolean }>();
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
    Object.assign(this.#active.get(name) ?? {}, { detail, isRetrying: retryCause !== undefined });
    if (this.#live || retryCause === undefined || Date.now() - (this.#causes.get(retryCause) ?? 0) < SILENCE_MS) return;
    if (this.#causes.size > SHOWN_STEPS) this.#causes.clear();
    this.#causes.set(retryCause, Date.now());
    this.#print(chalk.yellow(plainText(`${name}  ${detail}`)));
  }

  /** Such as "3/20 done, 4 in flight, 1 retrying; 2 of 3 pass (66.7%); 0.42 USD, …  ETA 5m 3s". */
  #status(): string {
    const retrying = [...this.#active.values()].filter(({ isRetrying }) => isRetrying).length;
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
    // Those that wait for a provider come first, so that an outage is seen however many are in flight.
    const active = [...this.#active].sort(([, a], [, b]) => Number(b.isRetrying ?? 0) - Number(a.isRetrying ?? 0));
    const width = (process.stderr.columns || 80) - 1;
    const lines = active.slice(0, SHOWN_STEPS).map(([name, { since, detail, isRetrying }]) => {
      const text = plainText(`  ${name}  ${duration((Date.now() - since) / 1000)}  ${detail}`);
      return (isRetrying ? chalk.yellow : chalk.dim)(shorten(text.replace(/[\n\t]/g, ' '), width));
    });
    if (this.#active.size > SHOWN_STEPS) lines.push(chalk.dim(`  and ${this.#active.size - SHOWN_STEPS} more`));
    if (this.#planned > 0) {
      const filled = Math.min(BAR_WIDTH, Math.round((BAR_WIDTH * this.#ended) / this.#planned));
      const bar = chalk.cyan('█'.repeat(filled)) + chalk.dim('░'.repeat(BAR_WIDTH - filled));
      lines.unshift(`${bar} ${this.#status()}`);
    }
    if (lines.length > 0) this.#live(lines.join('\n'));
    else this.#live.clear();
  }
}
