import { SandboxKeeper } from '../../images/kept.ts';
import { filesOf } from '../../specs/files/folder.ts';
import { sharedMachine } from '../support/machine.ts';
import { CONTRACT_RECIPE } from './contract.ts';

const machine = sharedMachine();
const OPTIONS = { role: 'test', memoryMb: 64, folders: { '/given': { sizeMb: 1 } } };

/** Each container has a namespace of its own, and its first process a time of birth. */
const IDENTITY = { argv: ['sh', '-c', 'readlink /proc/self/ns/pid; cut -d" " -f22 /proc/1/stat'] };
const identityIn = ({ sandboxes }: SandboxKeeper, options = OPTIONS) =>
  sandboxes.use(CONTRACT_RECIPE, options, async (sandbox) => String(await sandbox.expect(IDENTITY)));

test('a keeper hands its own sandbox out again, empty, and only for the same options', async () => {
  const [keeper, other] = [new SandboxKeeper(machine()), new SandboxKeeper(machine())];
  const first = await identityIn(keeper);
  const used = await keeper.sandboxes.open(CONTRACT_RECIPE, OPTIONS);
  await used.put('/given', filesOf({ 'old/port': '' }), { asRoot: true });
  await used.expect({ argv: ['touch', '/tmp/left'] });
  expect(String(await used.expect(IDENTITY))).toBe(first);
  used.close();

  const found = await keeper.sandboxes.use(CONTRACT_RECIPE, OPTIONS, (sandbox) =>
    sandbox.expect({ argv: ['find', '/given', '/tmp', '-mindepth', '1'] }),
  );
  expect(String(found)).toBe('');
  expect(await identityIn(other)).not.toBe(first);
  expect(await identityIn(keeper, { ...OPTIONS, memoryMb: 65 })).not.toBe(first);

  keeper.close();
  other.close();
  expect(used.failure.message).toBe('the container was closed');
});
