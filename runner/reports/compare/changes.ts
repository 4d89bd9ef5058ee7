import type { Manifest } from '../../../specs/results/run.ts';
import { shortId } from '../../../specs/visible.ts';
import { identityChanges } from '../../runs/writer.ts';

/** What differs between the sides besides their scores. All but the tasks are worded "name: old -> new". */
export interface Changes {
  /** `edited` tasks have the same id but another driver, spec, library or cases. They are still compared. */
  tasks: { added: string[]; removed: string[]; edited: string[] };
  images: string[];
  toolchain: string[];
  configuration: string[];
}

function changed(name: string, before: string | undefined, after: string | undefined): string[] {
  return before === undefined || after === undefined || before === after ? [] : [`${name}: ${before} -> ${after}`];
}

function configurationChanges(base: Manifest, next: Manifest): string[] {
  const origins = base.config.suites.flatMap(({ name, origin, version = 'none' }) => {
    const other = next.config.suites.find((suite) => suite.name === name);
    return [
      ...changed(`origin of ${name}`, origin, other?.origin),
      ...changed(`version of ${name}`, version, other && (other.version ?? 'none')),
    ];
  });
  const attempts = ({ tasks }: Manifest): string =>
    String(tasks.reduce((most, task) => Math.max(most, task.attempts), 0));
  return [
    ...identityChanges({ ...base.config, labels: {} }, { ...next.config, labels: {} }),
    ...changed('attempts', attempts(base), attempts(next)),
    ...origins,
  ];
}

/** Labels are taken from the latest of `bases` alone, since a label often holds the night's date. */
export function changesBetween(bases: Manifest[], next: Manifest): Changes {
  const inAny = (find: (base: Manifest) => string[]): string[] => [...new Set(bases.flatMap(find))];
  const digests = new Map(next.tasks.map(({ id, digest }) => [id, digest]));
  const known = new Set(inAny(({ tasks }) => tasks.map(({ id }) => id)));
  const labels = (manifest?: Manifest): string | undefined => JSON.stringify(manifest?.config.labels);
  return {
    tasks: {
      added: [...digests.keys()].filter((id) => !known.has(id)),
      removed: [...known].filter((id) => !digests.has(id)),
      edited: inAny(({ tasks }) =>
        tasks.filter(({ id, digest }) => (digests.get(id) ?? digest) !== digest).map(({ id }) => id),
      ),
    },
    images: inAny(({ images }) =>
      Object.entries(images).flatMap(([name, { id }]) =>
        changed(name, shortId(id), shortId(next.images[name]?.id ?? id)),
      ),
    ),
    toolchain: inAny(({ images, version }) => [
      ...changed('portjudge', version, next.version),
      ...Object.entries(images).flatMap(([name, { toolchain }]) =>
        changed(name, toolchain, next.images[name]?.toolchain),
      ),
    ]),
    configuration: [
      ...inAny((base) => configurationChanges(base, next)),
      ...changed('labels', labels(bases.at(-1)), labels(next)),
    ],
  };
}
