const MAGIC = '\x7fELF';
const PT_INTERP = 3;

/** By `e_machine`: the engine's name for the architecture, and where Debian keeps its loader. */
const MACHINES: Record<number, { architecture: string; loader: string } | undefined> = {
  62: { architecture: 'amd64', loader: '/lib64/ld-linux-x86-64.so.2' },
  183: { architecture: 'arm64', loader: '/lib/ld-linux-aarch64.so.1' },
};

function isElf(bytes: Buffer): boolean {
  return bytes.length >= 64 && bytes.toString('latin1', 0, 4) === MAGIC;
}

/** Whether Linux can start a file that begins with these bytes. */
export function isProgram(bytes: Buffer): boolean {
  return isElf(bytes) || bytes.toString('latin1', 0, 2) === '#!';
}

/** A script has none. */
export function architectureOf(bytes: Buffer): string | undefined {
  return isElf(bytes) ? (MACHINES[bytes.readUInt16LE(18)]?.architecture ?? 'another architecture') : undefined;
}

/** The bytes that name the program's dynamic loader, if it has one. */
function loaderField(bytes: Buffer): Buffer | undefined {
  const [table, size, count] = [Number(bytes.readBigUInt64LE(32)), bytes.readUInt16LE(54), bytes.readUInt16LE(56)];
  const header = Array.from({ length: count }, (_, index) => table + index * size).find(
    (at) => at + 40 <= bytes.length && bytes.readUInt32LE(at) === PT_INTERP,
  );
  if (header === undefined) return undefined;
  const start = Number(bytes.readBigUInt64LE(header + 8));
  return bytes.subarray(start, start + Number(bytes.readBigUInt64LE(header + 32)));
}

/** The same program, naming the system's loader where it named a private copy of it, as under `/opt/compiler/`. */
export function withSystemLoader(bytes: Buffer): Buffer {
  const loader = isElf(bytes) ? MACHINES[bytes.readUInt16LE(18)]?.loader : undefined;
  if (loader === undefined) return bytes;
  const copy = Buffer.from(bytes);
  const field = loaderField(copy);
  const isCopyOfOurs = field?.includes(`${loader.slice(loader.lastIndexOf('/'))}\0`);
  if (field && isCopyOfOurs && field.length > loader.length) field.fill(0).write(loader);
  return copy;
}
