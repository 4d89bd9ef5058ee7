import { sharedMachine } from '../support/machine.ts';
import { CONTRACT_RECIPE, sandboxContract } from './contract.ts';

const machine = sharedMachine();

describe('on the engine of the tests', () => sandboxContract(machine));

test('a container carries its role and its task as labels', async () => {
  const task = `demo/lib/labelled-${process.pid}`;
  const found = await machine().use(CONTRACT_RECIPE, { role: 'judge', task, memoryMb: 16 }, () =>
    machine().engine.docker.listContainers({ filters: { label: [`portjudge.task=${task}`] } }),
  );
  expect(found.map(({ Labels }) => Labels['portjudge.role'])).toEqual(['judge']);
});
