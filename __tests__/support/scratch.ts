import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const made: string[] = [];

afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** Writes files by relative path. An object is written as JSON, and an array as JSON Lines. */
export function writeTree(folder: string, files: Record<string, string | Buffer | object>) {
  for (const [path, content] of Object.entries(files)) {
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    const lines = Array.isArray(content) ? content : [content];
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), isRaw ? content : lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  }
  return folder;
}

/** A folder that is removed when the test file ends. */
export function scratch(files: Record<string, string | Buffer | object> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'portjudge-test-'));
  made.push(folder);
  return writeTree(folder, files);
}
