// Usage: node dist/bench/seeded-faults.js [SEED [PART_OF_A_TASK_ID]]
import { Machine } from '../images/machine.ts';
import { seededFaults } from './seeded/faults.ts';
import { type Finding, measureFault } from './seeded/measure.ts';

const [seed = '0', only = ''] = process.argv.slice(2);
const faults = seededFaults().filter(({ task }) => task.includes(only));
const causeOf = (label: string): string => label.split('/')[0] ?? '';

function report(label: string, findings: Finding[], isRight: (finding: Finding) => boolean): void {
  console.log(`${label}: ${findings.filter(isRight).length} of ${findings.length}`);
}

await Machine.use({}, async (machine) => {
  const findings: Finding[] = [];
  for (const fault of faults) {
    const finding = await measureFault(machine, fault, seed);
    const exposure = finding.isExposed === undefined ? '' : finding.isExposed ? ', exposed' : ', NOT exposed';
    console.log(`${fault.task}, ${fault.name}: ${fault.cause}, diagnosed ${finding.diagnosed}${exposure}`);
    findings.push(finding);
  }

  console.log();
  for (const cause of ['', ...new Set(faults.map((fault) => causeOf(fault.cause)))]) {
    const some = findings.filter(({ fault }) => fault.cause.startsWith(cause));
    report(
      `Right cause, ${cause || 'all'}`,
      some,
      ({ fault, diagnosed }) => causeOf(diagnosed) === causeOf(fault.cause),
    );
  }
  const logic = findings.filter(({ fault }) => causeOf(fault.cause) === 'logic');
  report('Right kind of logic fault', logic, ({ fault, diagnosed }) => diagnosed === fault.cause);
  report('Logic faults that pass the visible cases', logic, ({ passesVisible }) => passesVisible);
  report(
    'Of those, exposed by the mutator',
    logic.filter(({ passesVisible }) => passesVisible),
    ({ isExposed }) => isExposed === true,
  );
});
