import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'bullmq';
import { execa } from 'execa';
import { errorOutcome } from '../runner/runs/outcome.ts';
import { type Connection, connectTo, PREFIX, QUEUE_NAME } from '../runner/runs/queue/connection.ts';
import { announce } from '../runner/runs/queue/fleet.ts';
import { filesOfOutcome, type JobData, type Reply } from '../runner/runs/queue/job-data.ts';
import { BlobStore } from '../runner/runs/queue/blobs.ts';
import { loadTasks } from '../runner/targets/tasks.ts';
import { packageVersion } from '../specs/package.ts';
import type { Task } from '../specs/suite/task.ts';
import type { BenchContext } from './context.ts';
import { type Figure, timeCommand } from './measure.ts';

const TASK = 'py2js/base58/encode';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function connectWhenUp(url: string, tries = 50): Promise<Connection> {
  return connectTo(url, () => undefined).catch((error: unknown) => {
    if (tries === 0) throw error;
    return sleep(100).then(() => connectWhenUp(url, tries - 1));
  });
}

/** The real coordinator and a real Redis, with a worker that answers at once instead of judging. */
export async function benchQueue({ scratch, isQuick }: BenchContext): Promise<Figure[]> {
  const attempts = String(isQuick ? 300 : 3000);
  const port = String(await freePort());
  const server = execa('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', ''], {
    cwd: scratch,
    reject: false,
  });
  const url = `redis://127.0.0.1:${port}`;
  const { redis } = await connectWhenUp(url);
  const task = loadTasks(['py2js'], { only: [TASK] })[0] as Task;
  const answer = async ({ data }: { data: JobData }): Promise<Reply> => {
    const files = filesOfOutcome(errorOutcome({ task, attempt: data.attempt }, undefined, 'not judged', 0));
    return { kind: 'done', blob: await new BlobStore(redis, data.run).put(files), images: {} };
  };
  const worker = new Worker<JobData, Reply>(QUEUE_NAME, answer, { connection: redis, prefix: PREFIX, concurrency: 64 });
  try {
    await announce(redis, { name: 'bench', version: packageVersion(), images: {} }, 3600);
    const flags = ['--attempts', attempts, '--max-errors', attempts, '--queue', url, '--out', join(scratch, 'queued')];
    const { seconds } = await timeCommand(['run', 'py2js', '--only', TASK, '--agent', 'reference', ...flags]);
    return [
      {
        name: 'coordinator, trivial jobs',
        value: Number(attempts) / seconds,
        unit: 'jobs/s',
        basis: `${attempts} jobs`,
      },
    ];
  } finally {
    await worker.close();
    redis.disconnect();
    server.kill();
  }
}
