import { MAX_SHOWN_BYTES } from '../../../specs/pages.ts';

/** Bytes as text for a model. The middle of a long text makes way for a mark that says how much is missing. */
export function clip(bytes: Buffer): string {
  if (bytes.length <= MAX_SHOWN_BYTES) return bytes.toString();
  const half = MAX_SHOWN_BYTES / 2;
  const mark = `[… truncated: ${bytes.length - MAX_SHOWN_BYTES} of ${bytes.length} bytes are left out here …]`;
  return `${bytes.subarray(0, half).toString()}\n${mark}\n${bytes.subarray(-half).toString()}`;
}
