import { seededFaults } from '../../bench/seeded/faults.ts';
import { measureFault } from '../../bench/seeded/measure.ts';
import { Machine } from '../../images/machine.ts';

// Those of the task whose cases cost least, one of each cause.
const SAMPLE = ['csv crate by path', 'trait not imported', 'match not exhaustive', 'backslash not escaped'];

test('faults in a reference port are attributed, and the mutator exposes the one that the examples miss', async () => {
  const faults = seededFaults().filter(({ name }) => SAMPLE.includes(name));
  const findings = await Machine.use({}, (machine) =>
    Promise.all(faults.map((fault) => measureFault(machine, fault, '0'))),
  );
  expect(findings).toMatchObject([
    { diagnosed: 'external-dependency' },
    { diagnosed: 'internal-reference' },
    { diagnosed: 'compile' },
    { diagnosed: 'logic/content', passesVisible: true, isExposed: true },
  ]);
});
