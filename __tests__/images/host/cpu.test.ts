import { setImmediate as tick } from 'node:timers/promises';
import { CpuSlots, slotLender } from '../../../images/host/cpu.ts';

/** Work that holds a slot until it is told to end. */
function hold(cpu: CpuSlots) {
  const job = { isRunning: false, end: undefined, lend: undefined };
  void cpu.one(() => new Promise((end) => Object.assign(job, { isRunning: true, end, lend: slotLender() })));
  return job;
}

test('a slot that was lent is owed when its holder wakes, and is never returned twice', async () => {
  const cpu = new CpuSlots(1);
  const jobs = [hold(cpu), hold(cpu), hold(cpu), hold(cpu)];
  const started = async () => (await tick(), jobs.filter(({ isRunning }) => isRunning).length);
  expect(await started()).toBe(1);
  const takeBack = jobs[0].lend();
  expect(await started()).toBe(2);
  takeBack();
  jobs[1].end();
  expect(await started()).toBe(2);
  jobs[0].lend();
  jobs[0].end();
  expect(await started()).toBe(3);
  jobs[0].lend()();
  expect(await started()).toBe(3);
});

test('work is told of its own waits for a slot, and of no others', async () => {
  const cpu = new CpuSlots(1);
  const events = [];
  const onWait = () => (events.push('waits'), () => events.push('admitted'));
  const work = () => cpu.reportingWaits(onWait, () => cpu.one(async () => events.push('runs')));
  await work();
  const [first, second] = [hold(cpu), hold(cpu)];
  const waiting = work();
  for (const job of [first, second]) await tick().then(() => job.end());
  await waiting;
  expect(events).toEqual(['runs', 'waits', 'admitted', 'runs']);
});
