import { EMPTY_PORT, type Port, portDigest } from '../../../specs/port.ts';
import type { Usage } from '../../../specs/results/attempt.ts';
import type { Edit, PortState } from '../../../specs/results/journal.ts';
import { decodeFiles, encodeFiles } from './encoding.ts';

/** The earlier states of a port lie in this file of an attempt's folder, one a line, as the journal has them. */
export const STATES_FILE = 'states.jsonl';

/** Past this many bytes of changes, an attempt keeps no more states. Its last port is judged all the same. */
const MAX_KEPT_BYTES = 16 * 2 ** 20;

/** What lies between the start and the end that two versions of a file share. */
function editOf(before: Buffer, after: Buffer): Edit {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head += 1;
  while (head + tail < most && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail += 1;
  return { head, tail, middle: after.toString('base64', head, after.length - tail) };
}

function withEdit(before: Buffer, { head, tail, middle }: Edit): Buffer {
  return Buffer.concat([
    before.subarray(0, head),
    Buffer.from(middle, 'base64'),
    before.subarray(before.length - tail),
  ]);
}

function withChanges({ files }: Port, { changed, edited = {}, removed, links }: PortState): Port {
  const [gone, edits] = [new Set(removed), new Map(Object.entries(edited))];
  const kept = [...files]
    .filter(([path]) => !gone.has(path))
    .map(([path, data]) => [path, edits.has(path) ? withEdit(data, edits.get(path) as Edit) : data] as const);
  return { files: new Map([...kept, ...decodeFiles(changed)]), links: new Map(Object.entries(links)) };
}

/** The states that a port has been in between the agent's steps. Each is kept as its difference from the one before. */
export class PortStates {
  readonly list: PortState[] = [];
  #last = EMPTY_PORT;
  #bytes = 0;

  add(state: PortState): void {
    this.list.push(state);
    this.#last = withChanges(this.#last, state);
    this.#bytes += JSON.stringify(state).length;
  }

  get isFull(): boolean {
    return this.#bytes > MAX_KEPT_BYTES;
  }

  /** The step of the last state, or 0. */
  get step(): number {
    return this.list.at(-1)?.step ?? 0;
  }

  /**
   * The state to add for a port that has cost this usage, or `undefined` if the port has not changed. Calls that are
   * made side by side may end in any order, so a state from before the last one is not added either.
   */
  stateOf(port: Port, { steps = 0, inputTokens, outputTokens, cost = null }: Usage): PortState | undefined {
    const { files } = this.#last;
    if (this.isFull || steps < this.step) return undefined;
    if (port.refusal !== undefined || portDigest(port) === portDigest(this.#last)) return undefined;
    const edits = [...port.files].flatMap(([path, data]) => {
      const before = files.get(path);
      return before === undefined || before.equals(data) ? [] : [[path, editOf(before, data)] as const];
    });
    return {
      ...{ step: steps, tokens: inputTokens + outputTokens, cost },
      changed: encodeFiles(new Map([...port.files].filter(([path]) => !files.has(path)))),
      edited: Object.fromEntries(edits),
      removed: [...files.keys()].filter((path) => !port.files.has(path)),
      links: Object.fromEntries(port.links),
    };
  }
}

export function readStates(file: Buffer | undefined): PortState[] {
  const lines = file?.toString().split('\n').filter(Boolean) ?? [];
  return lines.map((line) => JSON.parse(line) as PortState);
}

/** The whole port at each of the wanted states. Only those are held, since all together may not fit in memory. */
export function portsAt(states: PortState[], wanted: PortState[]): Port[] {
  let port = EMPTY_PORT;
  return states.flatMap((state) => {
    port = withChanges(port, state);
    return wanted.includes(state) ? [port] : [];
  });
}
