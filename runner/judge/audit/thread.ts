import { on } from 'node:events';
import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { codeOf } from '../../../specs/errors.ts';
import { packagePath } from '../../../specs/package.ts';
import type { Port } from '../../../specs/port.ts';
import { targetOf } from '../../targets/registry.ts';
import type { Audit, AuditMessage, AuditRequest } from './audit.ts';
import { unparsedGraph } from './read-graph.ts';

/** A parser recurses for each term of a long `a + b + …`, so its stack must hold all the tokens that it may read. */
export const AUDIT_LIMITS = { cpuSeconds: 20, memoryMb: 1024, stackMb: 256 };

/** Larger ports have a thread of their own, so that they never hold up the usual ones. */
const SMALL_PORT_BYTES = 256 * 1024;

const WATCH_MS = 250;

/** The CPU seconds of one thread. Without Linux's `/proc` those of the whole process must do. */
function cpuSeconds(statFile: string | undefined): number {
  if (statFile === undefined) return process.cpuUsage().user / 1e6;
  const userTicks = readFileSync(statFile, 'latin1').split(') ').at(-1)?.split(' ')[11];
  return Number(userTicks) / 100;
}

/** Calls back once the thread has used its CPU time. Waiting for a CPU does not count, so load changes no verdict. */
function watchCpu(statFile: string | undefined, seconds: number, onSpent: () => void): NodeJS.Timeout {
  let start: number | undefined;
  return setInterval(() => {
    try {
      const now = cpuSeconds(statFile);
      if (now - (start ??= now) > seconds) onSpent();
    } catch {
      // The file goes when the thread ends, which is reported through the worker.
    }
  }, WATCH_MS);
}

/** A thread that audits one port at a time. It starts on first use and never keeps the process alive. */
export class AuditThread {
  readonly #inTurn = pLimit(1);
  readonly #limits: typeof AUDIT_LIMITS;
  #worker?: Worker;

  constructor(limits = AUDIT_LIMITS) {
    this.#limits = limits;
  }

  /** Starts the thread ahead of its first port, so that it loads while containers start. */
  start(): Worker {
    if (this.#worker) return this.#worker;
    const resourceLimits = { maxOldGenerationSizeMb: this.#limits.memoryMb, stackSizeMb: this.#limits.stackMb };
    // The flags of the program that uses us as a library may be ones that a thread refuses.
    const worker = new Worker(packagePath('dist/runner/judge/audit/worker.js'), { resourceLimits, execArgv: [] });
    worker.on('error', () => this.#stop(worker)).unref();
    return (this.#worker = worker);
  }

  /** A port that passes a limit gets a graph whose entry is unread. Aborting the signal stops the work at once. */
  audit(request: AuditRequest, signal: AbortSignal): Promise<Audit> {
    return this.#inTurn(async () => {
      signal.throwIfAborted();
      const [worker, stop] = [this.start(), new AbortController()];
      const interrupt = (): void => stop.abort();
      let watch: NodeJS.Timeout | undefined;
      try {
        signal.addEventListener('abort', interrupt);
        worker.ref();
        worker.postMessage(request);
        for await (const [message] of on(worker, 'message', stop) as AsyncIterable<[AuditMessage]>) {
          if ('graph' in message) return message;
          watch = watchCpu(message.statFile, this.#limits.cpuSeconds, interrupt);
        }
        throw new Error('the audit gave no answer');
      } catch (error) {
        this.#stop(worker);
        signal.throwIfAborted();
        if (!stop.signal.aborted && codeOf(error) !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
        const graph = unparsedGraph(request.port, targetOf(request));
        graph.internal.unread.push(graph.entry);
        return { graph, violations: [] };
      } finally {
        signal.removeEventListener('abort', interrupt);
        clearInterval(watch);
        worker.unref();
        // A thread does not give back the memory that a large port took.
        if (!isSmall(request.port)) this.#stop(worker);
      }
    });
  }

  #stop(worker: Worker): void {
    if (this.#worker === worker) this.#worker = undefined;
    void worker.terminate();
  }
}

function isSmall({ files }: Port): boolean {
  return [...files.values()].reduce((sum, { length }) => sum + length, 0) <= SMALL_PORT_BYTES;
}

const [forSmall, forLarge] = [new AuditThread(), new AuditThread()];

export function startAuditThread(): void {
  forSmall.start();
}

/** Parses and audits a port off the main thread, which therefore stays free for other attempts and for Ctrl-C. */
export function auditOffThread(request: AuditRequest, signal: AbortSignal): Promise<Audit> {
  return (isSmall(request.port) ? forSmall : forLarge).audit(request, signal);
}
