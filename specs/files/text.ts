import { isUtf8 } from 'node:buffer';
import { type Fault, InputError, notingFaults } from '../errors.ts';
import { readBytes } from './bytes.ts';

function withoutByteOrderMark(bytes: Buffer): Buffer {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return bytes.subarray(3);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return Buffer.from(new TextDecoder('utf-16le').decode(bytes));
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return Buffer.from(new TextDecoder('utf-16be').decode(bytes));
  return bytes;
}

/** A file that a person wrote, without byte order mark and with LF line ends. Its encoding is not checked. */
export function readSource(file: string, faults: Fault[], maxMb?: number): Buffer | undefined {
  const bytes = notingFaults(faults, () => withoutByteOrderMark(readBytes(file, maxMb)));
  return bytes?.includes('\r') ? Buffer.from(bytes.toString('latin1').replace(/\r\n?/g, '\n'), 'latin1') : bytes;
}

/** As `readSource`, and it must be Unicode text. */
export function readText(file: string, faults: Fault[], maxMb?: number): string | undefined {
  const bytes = readSource(file, faults, maxMb);
  if (bytes === undefined || isUtf8(bytes)) return bytes?.toString();
  const lines = bytes.toString('latin1').split('\n');
  const line = lines.findIndex((text) => !isUtf8(Buffer.from(text, 'latin1'))) + 1;
  faults.push({ file, line, message: 'expected UTF-8 text; save the file as UTF-8' });
  return undefined;
}

/** The lines that hold something, numbered from 1 as an editor shows them. */
export function filledLines(text: string): { line: number; text: string }[] {
  return text
    .split('\n')
    .map((content, index) => ({ line: index + 1, text: content.trim() }))
    .filter((entry) => entry.text !== '');
}

/** Runs a reader that collects faults, and throws them all at once if it found any. */
export function orThrow<T>(read: (faults: Fault[]) => T | undefined): T {
  const faults: Fault[] = [];
  const value = read(faults);
  if (value === undefined || faults.length > 0) throw new InputError(faults);
  return value;
}
