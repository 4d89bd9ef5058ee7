// Usage: node dist/bench/sent-back.js [SEED [PART_OF_A_TASK_ID]]
// It gives every bundled reference port one round of ACE's mutator, and counts those that would be sent back.
import { Machine } from '../images/machine.ts';
import { isMismatch } from '../runner/refine/comparison.ts';
import { loadTasks } from '../runner/targets/tasks.ts';
import { caseLineOf } from '../specs/suite/cases.ts';
import { shorten } from '../specs/visible.ts';
import { measureReference } from './seeded/measure.ts';

const [seed = '0', only = ''] = process.argv.slice(2);
const tasks = loadTasks(['py2js', 'c2rust'], {}).filter(({ id, hasSolution }) => hasSolution && id.includes(only));

await Machine.use({}, async (machine) => {
  let sentBack = 0;
  for (const { id } of tasks) {
    const { inputs, results } = await measureReference(machine, id, seed);
    const failing = results.filter(isMismatch);
    console.log(`${id}: ${failing.length} of ${results.length} usable inputs fail, ${inputs.length} written`);
    for (const result of failing) console.log(`  ${shorten(JSON.stringify(caseLineOf(result.case)), 160)}`);
    if (failing.length > 0) sentBack++;
  }
  console.log(`Sent back: ${sentBack} of ${tasks.length}`);
});
