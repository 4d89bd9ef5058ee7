import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Fault, messageOf } from '../../../specs/errors.ts';
import { isFolder } from '../../../specs/files/folder.ts';
import { readJsonLines } from '../../../specs/files/json.ts';
import { schemaFaults } from '../../../specs/files/schema.ts';
import { readBytes } from '../../../specs/files/bytes.ts';
import type { RepoExecFields } from '../../../specs/formats/function.ts';

const SCHEMA = 'repoexec-row';

export interface Row extends RepoExecFields {
  id: number;
  /** Its place in the file, from 0. */
  position: number;
  fault: (message: string) => Fault;
}

type Located = { value: RepoExecFields; fault: Row['fault'] };

async function readParquet(file: string, bytes: Buffer, faults: Fault[]): Promise<Located[]> {
  const [{ parquetReadObjects }, { compressors }] = await Promise.all([
    import('hyparquet'),
    import('hyparquet-compressors'),
  ]);
  const records = await parquetReadObjects({ file: new Uint8Array(bytes).buffer, compressors }).catch(
    (error: unknown) => {
      faults.push({ file, message: `expected a whole Parquet file: ${messageOf(error)}` });
      return [];
    },
  );
  return records.flatMap((record, position) => {
    const fault = (message: string): Fault => ({ file, message: `row ${position}: ${message}` });
    const value: unknown = JSON.parse(
      JSON.stringify(record, (_, entry: unknown) => (typeof entry === 'bigint' ? Number(entry) : entry)),
    );
    const found = schemaFaults(SCHEMA, value);
    faults.push(...found.map(({ message }) => fault(message)));
    return found.length === 0 ? [{ value: value as RepoExecFields, fault }] : [];
  });
}

async function readLocated(file: string, faults: Fault[]): Promise<Located[]> {
  const bytes = existsSync(file) && !isFolder(file) ? readBytes(file) : Buffer.alloc(0);
  if (bytes.toString('latin1', 0, 4) === 'PAR1') return readParquet(file, bytes, faults);
  if (bytes.toString('latin1', 0, 23) === 'version https://git-lfs') {
    faults.push({ file, message: 'expected the rows, found a Git LFS pointer to them; run `git lfs pull`' });
    return [];
  }
  const lines = readJsonLines<RepoExecFields>(file, SCHEMA, faults);
  return lines.map(({ line, value }) => ({ value, fault: (message) => ({ file, line, message }) }));
}

/** The rows of a Parquet or JSON Lines file. Their code has LF line ends, as Python reads it. */
export async function readRows(file: string, faults: Fault[]): Promise<Row[]> {
  const before = faults.length;
  const plain = (code: string): string => code.replace(/\r\n?/g, '\n');
  const rows = (await readLocated(file, faults)).map(({ value, fault }, position) => {
    const code = { solution: plain(value.solution), prompt: plain(value.prompt), check: plain(value.check) };
    return { ...value, ...code, id: Number(value.id), position, fault };
  });
  if (rows.length === 0 && faults.length === before) faults.push({ file, message: 'expected at least one row' });
  for (const row of rows.filter(({ id }, index) => rows.findIndex((other) => other.id === id) < index)) {
    faults.push(row.fault(`the id ${row.id} is also that of an earlier row`));
  }
  return rows;
}

/** The file of another split, where it lies beside that of `full_context`. */
export function splitBeside(file: string, level: 'medium' | 'small'): string | undefined {
  const [, prefix, ending] = /^(.*)full_context.*(\.\w+)$/.exec(basename(file)) ?? [];
  if (ending === undefined || !existsSync(file)) return undefined;
  const name = readdirSync(dirname(file)).find(
    (one) => one.startsWith(`${prefix}${level}_context`) && one.endsWith(ending),
  );
  return name && join(dirname(file), name);
}
