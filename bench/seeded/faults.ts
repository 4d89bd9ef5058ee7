import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { packagePath } from '../../specs/package.ts';
import type { Port } from '../../specs/port.ts';

export interface SeededFault {
  task: string;
  name: string;
  /** A cause, or `logic/<kind>`. */
  cause: string;
  file?: string;
  from: string;
  to: string;
}

export function seededFaults(): SeededFault[] {
  const text = readFileSync(packagePath('__tests__/fixtures/refine/seeded-faults.yaml'), 'utf8');
  const byTask = parse(text) as Record<string, Record<string, Omit<SeededFault, 'task' | 'name'>>>;
  return Object.entries(byTask).flatMap(([task, faults]) =>
    Object.entries(faults).map(([name, fault]) => ({ task, name, ...fault })),
  );
}

export function withFault(port: Port, { name, from, to, ...fault }: SeededFault): Port {
  const file = fault.file ?? (port.files.has('main.rs') ? 'main.rs' : 'main.mjs');
  const parts = port.files.get(file)?.toString().split(from) ?? [];
  if (parts.length !== 2) throw new Error(`${name}: expected ${JSON.stringify(from)} once in ${fault.task}'s ${file}`);
  return { ...port, files: new Map(port.files).set(file, Buffer.from(parts.join(to))) };
}
