import { EMPTY_PORT, type Port, portDigest } from '../../../specs/port.ts';
import type { Usage } from '../../../specs/results/attempt.ts';
import type { PortState } from '../../../specs/results/journal.ts';
import { decodeFiles, encodeFiles } from './encoding.ts';

/** The earlier states of a port lie in this file of an attempt's folder, one a line, as the journal has them. */
export const STATES_FILE = 'states.jsonl';

/** Past this many bytes of changes, an attempt keeps no more states. Its last port is judged all the same. */
const MAX_KEPT_BYTES = 16 * 2 ** 20;

function withChanges({ files }: Port, { changed, removed, links }: PortState): Port {
  const gone = new Set(removed);
  const kept = [...files].filter(([path]) => !gone.has(path));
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
    this.#bytes += Object.values(state.changed).reduce((sum, { length }) => sum + length, 0);
  }

  get isFull(): boolean {
    return this.#bytes > MAX_KEPT_BYTES;
  }

  /** The state to add for a port that has cost this usage, or `undefined` if the port has not changed. */
  stateOf(port: Port, { steps = 0, inputTokens, outputTokens, cost = null }: Usage): PortState | undefined {
    const { files } = this.#last;
    if (port.refusal !== undefined || portDigest(port) === portDigest(this.#last)) return undefined;
    return {
      ...{ step: steps, tokens: inputTokens + outputTokens, cost },
      changed: encodeFiles(new Map([...port.files].filter(([path, data]) => !files.get(path)?.equals(data)))),
      removed: [...files.keys()].filter((path) => !port.files.has(path)),
      links: Object.fromEntries(port.links),
    };
  }
}

/** Reads `STATES_FILE`, and gives each state with the whole port as it then stood. */
export function readStates(file: Buffer | undefined): { state: PortState; port: Port }[] {
  let port = EMPTY_PORT;
  const lines = file?.toString().split('\n').filter(Boolean) ?? [];
  return lines
    .map((line) => JSON.parse(line) as PortState)
    .map((state) => ({ state, port: (port = withChanges(port, state)) }));
}
