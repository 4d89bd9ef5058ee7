import { buffer } from 'node:stream/consumers';
import type { Readable } from 'node:stream';
import { extract } from 'tar-stream';
import { messageOf } from '../../specs/errors.ts';
import { isBinary, type Port, PORT_LIMITS, PortIntake, Refusal, refusedPort } from '../../specs/port.ts';

/** The whole archive has a limit, because build products in it are skipped and count toward no limit of the port's. */
export const MAX_ARCHIVE_BYTES = 8 * PORT_LIMITS.bytes;

/** Reads a port from a tar archive that an agent controls, and never rejects. Nothing in it touches the host's disk. */
export async function readPortArchive(archive: Readable): Promise<Port> {
  const intake = new PortIntake();
  const entries = extract();
  archive.on('error', (error) => entries.destroy(error)).pipe(entries);
  try {
    for await (const entry of entries) {
      const { name, type, size = 0, linkname } = entry.header;
      const path = plain(name);
      if (size > MAX_ARCHIVE_BYTES) intake.admit(path, size);
      const content = await buffer(entry);
      const data = type === 'link' ? intake.fileAt(plain(linkname ?? '')) : type === 'file' ? content : undefined;
      if (path === '' && type === 'directory') continue;
      const isSource = data !== undefined && !isBinary(data);
      intake.admit(path, isSource ? data.length : 0);
      if (type === 'symlink' && linkname) intake.addLink(path, linkname);
      if (isSource) intake.addFile(path, data);
    }
    return intake.finish();
  } catch (error) {
    return refusedPort(error instanceof Refusal ? error.message : `its archive is damaged (${messageOf(error)})`);
  }
}

function plain(name: string): string {
  return name.replace(/^\.(\/|$)/, '').replace(/\/$/, '');
}
