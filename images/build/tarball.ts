import { Readable } from 'node:stream';
import { pack } from 'tar-stream';
import type { Files } from '../../specs/files/folder.ts';

export function tarballOf(files: Files, mode = 0o644): Readable {
  const archive = pack();
  for (const [name, data] of files) archive.entry({ name, mode }, data);
  archive.finalize();
  return Readable.from(archive);
}
