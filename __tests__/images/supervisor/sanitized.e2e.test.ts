import { ImageBuilder } from '../../../images/build/builder.ts';
import { C_ORACLE } from '../../../images/recipes/oracles.ts';
import { SUPERVISOR_PATH } from '../../../images/recipes/supervisor.ts';
import { ContainerSandbox } from '../../../images/sandbox/sandbox.ts';
import { filesOf, readFolder, under } from '../../../specs/files/folder.ts';
import { packagePath } from '../../../specs/package.ts';
import { sharedMachine } from '../../support/machine.ts';
import { sandboxContract } from '../contract.ts';

const OPTIONS = 'const char *__asan_default_options(void) { return "detect_leaks=0:quarantine_size_mb=4"; }';
const FLAGS = '-std=gnu17 -O1 -g -Wall -Wextra -Werror -fsanitize=address,undefined -fno-sanitize-recover=all';

const machine = sharedMachine();
const removals: Promise<void>[] = [];
let image: string;

const open = (_recipe, options) =>
  ContainerSandbox.start(machine().engine, image, options, (removal) => removals.push(removal));

beforeAll(async () => {
  const { engine, home, cache, signal } = machine();
  const { id } = await new ImageBuilder({ engine, home, cache, signal, onEvent: () => undefined }).obtain({
    name: 'supervisor-sanitized',
    from: C_ORACLE,
    files: new Map([
      ...readFolder(packagePath('images', 'supervisor')),
      ...under('probe', filesOf({ 'probe.c': readFolder(packagePath('images', 'probe')).get('probe.c') })),
      ...filesOf({ 'options.c': OPTIONS }),
    ]),
    script: `mkdir /.portjudge && gcc ${FLAGS} -o ${SUPERVISOR_PATH} *.c && gcc -o /probe probe/probe.c`,
  });
  image = id;
});

afterAll(() => Promise.all(removals));

test('the supervisor under test has both sanitizers', async () => {
  const sandbox = await open(undefined, { role: 'test', memoryMb: 256 });
  const libraries = await sandbox.expect({ argv: ['ldd', SUPERVISOR_PATH] }).finally(() => sandbox.close());
  expect(libraries.toString()).toMatch(/libasan[^]*libubsan/);
});

// A sanitizer's report ends the supervisor and its container, which fails the test that caused it.
describe('under the sanitizers', () => sandboxContract(() => ({ open })));
