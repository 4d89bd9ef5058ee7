/** One thing wrong with what the user gave us. */
export interface Fault {
  file?: string;
  line?: number;
  message: string;
}

function describeFault({ file, line, message }: Fault): string {
  if (file === undefined) return message;
  return line === undefined ? `${file}: ${message}` : `${file}:${line}: ${message}`;
}

/** No more faults than this are listed, and readers stop looking once they have more. */
export const MAX_FAULTS = 100;

/** Bad usage or input. The command exits 2. */
export class InputError extends Error {
  override name = 'InputError';
  readonly faults: Fault[];

  constructor(faults: Fault[] | string) {
    const all = typeof faults === 'string' ? [{ message: faults }] : faults;
    // The last fault is kept, because it may end in advice about them all.
    const cut = [{ message: '… more faults are not listed' }, ...all.slice(-1)];
    const list = all.length > MAX_FAULTS ? [...all.slice(0, MAX_FAULTS - 1), ...cut] : all;
    super(list.map(describeFault).join('\n'));
    this.faults = list;
  }
}

/** The work cannot start or go on, and the user can do something about it. The command exits 3. */
export class HaltError extends Error {
  override name = 'HaltError';

  constructor(cause: string, fix: string) {
    super(`${cause}\n${fix}`);
  }
}

/** A fault of one task or attempt that trying again at once would only repeat. It is never the agent's. */
export class LastingError extends Error {
  override name = 'LastingError';
}

/**
 * An agent never started, never had an answer from its model, or wrote its port in the wrong container. The attempt is
 * not scored, and a run whose first attempts all end like this is stopped.
 */
export class SetupError extends LastingError {
  override name = 'SetupError';

  constructor(cause: string, fix: string) {
    super(`${cause}\n${fix}`);
  }
}

/** A handler for `catch` that gives a value in place of a `LastingError`, and throws any other error on. */
export function ifLasting<T>(instead: (error: LastingError) => T): (error: unknown) => T {
  return (error) => {
    if (error instanceof LastingError) return instead(error);
    throw error;
  };
}

export function throwIfFaults(faults: Fault[]): void {
  if (faults.length > 0) throw new InputError(faults);
}

/** Gives what `read` does, or else adds the faults of its `InputError` to the list. */
export function notingFaults<T>(faults: Fault[], read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    faults.push(...error.faults);
    return undefined;
  }
}

export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function isDiskFull(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT'].includes(codeOf(error) ?? '');
}

/** Whether every later task would meet the same fault, so that it is not one task's `error`. */
export function stopsTheRun(error: unknown): boolean {
  return error instanceof HaltError || error instanceof InputError || isDiskFull(error);
}
