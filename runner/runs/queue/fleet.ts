import type { Redis } from 'ioredis';
import { packageVersion } from '../../../specs/package.ts';
import type { ImageRecord } from '../../../specs/results/run.ts';
import { judgeCodeDigest } from '../judge-code.ts';
import { PREFIX } from './connection.ts';

const KEY = `${PREFIX}:workers`;

/** What decides a verdict on a worker. Image ids differ between machines, so only versions are compared. */
export interface Toolset {
  version: string;
  images: Record<string, ImageRecord>;
}

export interface WorkerInfo extends Toolset {
  name: string;
}

/** By Redis's clock, since those of the machines may disagree. */
async function now(redis: Redis): Promise<number> {
  return Number((await redis.time())[0]);
}

export async function announce(redis: Redis, info: WorkerInfo, forSeconds: number): Promise<void> {
  await redis.hset(KEY, info.name, JSON.stringify({ ...info, until: (await now(redis)) + forSeconds }));
}

export async function withdraw(redis: Redis, name: string): Promise<void> {
  await redis.hdel(KEY, name);
}

export async function livingWorkers(redis: Redis): Promise<WorkerInfo[]> {
  const [time, entries] = await Promise.all([now(redis), redis.hvals(KEY)]);
  const workers = entries.map((entry) => JSON.parse(entry) as WorkerInfo & { until: number });
  await Promise.all(workers.filter(({ until }) => until < time).map(({ name }) => withdraw(redis, name)));
  return workers.filter(({ until }) => until >= time);
}

/** How `found` differs from `wanted`, if it does. Images that only one of them has do not count. */
export function mismatch(wanted: Toolset, found: Toolset): string | undefined {
  if (wanted.version !== found.version) return `portjudge ${found.version} instead of ${wanted.version}`;
  const differences = Object.entries(wanted.images).flatMap(([name, { toolchain }]) => {
    const other = found.images[name]?.toolchain ?? toolchain;
    return other === toolchain ? [] : [`"${other}" instead of "${toolchain}" in ${name}`];
  });
  return differences.length === 0 ? undefined : differences.join(', ');
}

/** The version, with the digest of the judge's code, because two builds of one version may judge differently. */
export function release(): string {
  return `${packageVersion()}+${judgeCodeDigest().slice(0, 12)}`;
}
