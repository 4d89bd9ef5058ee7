import { existsSync, lstatSync, opendirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf } from './digest.ts';
import { readHead } from './files/bytes.ts';
import { type Files, isFolder } from './files/folder.ts';

/** Where an agent's workspace holds the port. */
export const PORT_FOLDER = '/task/port';

/** The source files that an agent wrote. */
export interface Port {
  files: Files;
  /** Symbolic links and their targets. They are data: none is ever followed or made on the host. */
  links: ReadonlyMap<string, string>;
  /** The file to start from, where it is not the target language's usual one. */
  entry?: string;
  /** Why the port was not taken in. It then has no files. */
  refusal?: string;
}

export const PORT_LIMITS = { files: 5000, bytes: 32 * 2 ** 20, depth: 32, pathBytes: 512 };

export const EMPTY_PORT: Port = { files: new Map(), links: new Map() };

/** These folders hold build products or history, and are left out at any depth. So is any with a `CACHEDIR.TAG`. */
export const IGNORED_FOLDERS = ['.git', 'target/debug', 'target/release'];

export function portDigest({ files, links, entry, refusal }: Port): string {
  return digestOf({ files, links, entry, refusal });
}

/** The port with this file in place of whatever it holds at or below that path. */
export function withFile(port: Port, path: string, text: string): Port {
  const isOther = ([other]: [string, unknown]): boolean => !`${other}/`.startsWith(`${path}/`);
  const files = new Map([...port.files].filter(isOther)).set(path, Buffer.from(text));
  return { ...port, files, links: new Map([...port.links].filter(isOther)) };
}

/** Whether a file that starts with these bytes is an ELF or Mach-O binary. */
export function isBinary(head: Buffer): boolean {
  return head.length >= 4 && [0x7f454c46, 0xcffaedfe].includes(head.readUInt32BE());
}

export function refusedPort(reason: string): Port {
  return { ...EMPTY_PORT, refusal: `The port was refused: ${reason}.` };
}

/** `PortIntake` throws this, with the reason as its message, when a port passes a limit. */
export class Refusal extends Error {}

/** Takes in a port entry by entry, and stops at the first one that passes a limit. */
export class PortIntake {
  readonly #files = new Map<string, Buffer>();
  readonly #links = new Map<string, string>();
  #entries = 0;
  #bytes = 0;

  /** Counts an entry of any kind. Call it before reading the entry's content. */
  admit(path: string, size = 0): void {
    const names = path.split('/');
    const { files, bytes, depth, pathBytes } = PORT_LIMITS;
    if (
      names.some((name) => ['', '.', '..'].includes(name) || /[\0\uFFFD]/.test(name) || Buffer.byteLength(name) > 255)
    ) {
      this.refuse(`the path ${JSON.stringify(path.slice(0, 200))} is not a plain relative path in UTF-8`);
    }
    if (names.length > depth) this.refuse(`it is more than ${depth} folders deep`);
    if (Buffer.byteLength(path) > pathBytes) this.refuse(`it has a path of more than ${pathBytes} bytes`);
    if ((this.#entries += 1) > files) this.refuse(`it has more than ${files} files and folders`);
    if ((this.#bytes += size) > bytes) this.refuse(`it is larger than ${bytes / 2 ** 20} MB`);
  }

  addFile(path: string, data: Buffer): void {
    this.#files.set(path, data);
  }

  fileAt(path: string): Buffer | undefined {
    return this.#files.get(path);
  }

  addLink(path: string, target: string): void {
    if (target.includes('\0') || Buffer.byteLength(target) > PORT_LIMITS.pathBytes) {
      this.refuse(`the link ${JSON.stringify(path)} does not hold a path of at most ${PORT_LIMITS.pathBytes} bytes`);
    }
    this.#links.set(path, target);
  }

  refuse(reason: string): never {
    throw new Refusal(reason);
  }

  /** The port, once every entry is in. */
  finish(): Port {
    for (const path of [...this.#files.keys(), ...this.#links.keys()]) {
      const folders = path.split('/').map((_, index, names) => names.slice(0, index).join('/'));
      const isTwice = this.#files.has(path) && this.#links.has(path);
      if (isTwice || folders.some((folder) => this.#files.has(folder) || this.#links.has(folder))) {
        this.refuse(`the path ${JSON.stringify(path)} collides with another file or link`);
      }
    }
    return { files: this.#files, links: this.#links };
  }

  /** The refused port that an error stands for. Any other error is thrown on. */
  static refused(error: unknown): Port {
    if (error instanceof Refusal) return refusedPort(error.message);
    throw error;
  }
}

function walk(root: string, prefix: string, intake: PortIntake): void {
  const folder = opendirSync(join(root, prefix));
  try {
    for (let entry = folder.readSync(); entry !== null; entry = folder.readSync()) {
      const path = prefix + entry.name;
      const full = join(root, path);
      if (IGNORED_FOLDERS.some((name) => `/${path}`.endsWith(`/${name}`))) continue;
      const size = entry.isFile() ? (lstatSync(full, { throwIfNoEntry: false })?.size ?? 0) : 0;
      const isProduct = size > 0 && isBinary(readHead(full, 4));
      intake.admit(path, isProduct ? 0 : size);
      if (entry.isSymbolicLink()) intake.addLink(path, readlinkSync(full));
      else if (entry.isFile() && !isProduct) intake.addFile(path, readFileSync(full));
      else if (entry.isDirectory() && !existsSync(join(full, 'CACHEDIR.TAG'))) walk(root, `${path}/`, intake);
    }
  } finally {
    folder.closeSync();
  }
}

/** Reads an untrusted folder, without its build products. A missing folder is an empty port. */
export function readPort(folder: string): Port {
  const intake = new PortIntake();
  try {
    if (isFolder(folder)) walk(folder, '', intake);
    return intake.finish();
  } catch (error) {
    return PortIntake.refused(error);
  }
}
