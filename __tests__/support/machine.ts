import { Machine } from '../../images/machine.ts';

/** A machine that is open for as long as the test file runs. Call the result inside a test. */
export function sharedMachine() {
  let machine: Machine;
  beforeAll(async () => void (machine = await Machine.open()));
  afterAll(() => machine.close());
  return () => machine;
}
