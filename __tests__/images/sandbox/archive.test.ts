import { posix } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { pack } from 'tar-stream';
import { readPortArchive } from '../../../images/sandbox/archive.ts';
import { type Port, PORT_LIMITS } from '../../../specs/port.ts';

const SEEDED = { seed: 1, numRuns: 200 };

function archiveOf(entries: { name: string; type?: string; linkname?: string; content?: Buffer }[]) {
  const archive = pack();
  for (const { content = Buffer.alloc(0), type = 'file', ...header } of entries) {
    archive.entry({ ...header, type, mtime: new Date(0) }, type === 'file' ? content : Buffer.alloc(0));
  }
  archive.finalize();
  return buffer(archive);
}

const read = (archive: Buffer) => readPortArchive(Readable.from([archive]));

/** Whatever writes these files below a folder stays below it, and never writes through a link. */
function expectHarmless({ files, links, refusal }: Port) {
  const paths = [...files.keys(), ...links.keys()];
  if (refusal !== undefined) expect(paths).toEqual([]);
  expect(new Set(paths).size).toBe(paths.length);
  for (const path of paths) {
    expect(posix.resolve('/out', path)).toBe(`/out/${path}`);
    expect(path).not.toContain('\0');
    expect(paths.filter((other) => other.startsWith(`${path}/`))).toEqual([]);
  }
}

const content = fc.uint8Array({ maxLength: 700 }).map((array) => Buffer.from(array));
const path = fc
  .array(fc.constantFrom('a', 'a', 'b', 'b', 'c', 'é', '..', '.', '', 'n'.repeat(120), 'x\0'), {
    minLength: 1,
    maxLength: 3,
  })
  .map((names) => names.join('/'));
const type = fc.constantFrom(
  'file',
  'file',
  'symlink',
  'link',
  'directory',
  'character-device',
  'block-device',
  'fifo',
);
const entries = fc.array(fc.record({ name: path, type, linkname: path, content }), { maxLength: 4 });

test('plain files come out as they went in', async () => {
  const name = fc
    .array(fc.stringMatching(/^[a-zé \n-]{1,60}$/), { minLength: 1, maxLength: 3 })
    .map((names) => `${names.join('/')}.rs`);
  const property = fc.asyncProperty(fc.dictionary(name, content), async (files) => {
    const port = await read(
      await archiveOf(Object.entries(files).map(([name, content]) => ({ name: `./${name}`, content }))),
    );
    expect(port).toEqual({ files: new Map(Object.entries(files)), links: new Map() });
  });
  await fc.assert(property, SEEDED);
});

test('no path, link or device leads out of the port', async () => {
  await fc.assert(
    fc.asyncProperty(entries, async (all) => expectHarmless(await read(await archiveOf(all)))),
    SEEDED,
  );
});

test('an archive that is damaged or cut short is refused or harmless, and never an error', async () => {
  const property = fc.asyncProperty(
    entries,
    fc.nat(3000),
    fc.nat(255),
    fc.nat(5000),
    async (all, offset, byte, length) => {
      const archive = await archiveOf(all);
      archive[offset % archive.length] = byte;
      expectHarmless(await read(archive.subarray(0, length)));
    },
  );
  await fc.assert(property, SEEDED);
});

const many = (count: number) => Array.from({ length: count }, (_, index) => ({ name: `${index}` }));
const deep = (depth: number) => [{ name: Array(depth).fill('a').join('/') }];
const large = (size: number) => [{ name: 'a', content: Buffer.alloc(size) }];

test.each([
  ['files', many, 'more than 5000 files'],
  ['depth', deep, 'more than 32 folders deep'],
  ['bytes', large, 'larger than 32 MB'],
])('the limit on %s is exact', async (limit, make, reason) => {
  expect((await read(await archiveOf(make(PORT_LIMITS[limit])))).refusal).toBeUndefined();
  expect((await read(await archiveOf(make(PORT_LIMITS[limit] + 1)))).refusal).toContain(reason);
});

test('hard links cannot multiply a file beyond the limit', async () => {
  const twins = many(40).map(({ name }) => ({ name, type: 'link', linkname: 'a' }));
  expect((await read(await archiveOf([...large(2 ** 20), ...twins]))).refusal).toContain('larger than');
});
