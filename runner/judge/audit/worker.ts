/** The thread on which ports are parsed and audited. `thread.ts` starts it and sends it one request at a time. */
import { existsSync, realpathSync } from 'node:fs';
import { parentPort } from 'node:worker_threads';
import { targetOf } from '../../targets/registry.ts';
import { audit, type AuditMessage, type AuditRequest } from './audit.ts';
import { portGraph } from './read-graph.ts';

/** The diagnosis searches these lists on the main thread, and a port can make them any length. */
const MAX_KEPT_REFERENCES = 5000;

const send = (message: AuditMessage): void => parentPort?.postMessage(message);

async function answer({ port, forbid, ...task }: AuditRequest): Promise<void> {
  send({ statFile: existsSync('/proc/thread-self') ? `${realpathSync.native('/proc/thread-self')}/stat` : undefined });
  const target = targetOf(task);
  // A Buffer arrives from another thread as a plain array of bytes.
  const files = new Map(
    [...port.files].map(([path, { buffer, byteOffset, length }]) => [path, Buffer.from(buffer, byteOffset, length)]),
  );
  const graph = await portGraph({ ...port, files }, target);
  const violations = audit(target, graph, forbid);
  graph.external.used.splice(MAX_KEPT_REFERENCES);
  graph.internal.unresolved.splice(MAX_KEPT_REFERENCES);
  send({ graph, violations });
}

// A rejection is a bug of ours. It ends the thread, and the main thread reports it.
parentPort?.on('message', (request: AuditRequest) => void answer(request));
