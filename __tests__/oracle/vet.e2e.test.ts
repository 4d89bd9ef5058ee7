import { Machine } from '../../images/machine.ts';
import { Oracle } from '../../oracle/oracle.ts';
import { vet } from '../../oracle/vet.ts';
import { readSuites } from '../../runner/targets/tasks.ts';
import { demoSuite } from '../support/suites.ts';

const LIBRARY = `import os, random, time
RANDOM, CLOCK, DAY, PID, THING = random.random(), time.time(), time.strftime("%F"), os.getpid(), object()
ORDER = list(set("abcdefghijklmnop"))
`;

const DRIVER = `import os, random, sys, time, datetime
import early

def scratch():
    with open("/tmp/left-over", "a") as file:
        return file.write("x") + file.tell()

print(eval(sys.argv[1]))
`;

const BETWEEN = 'not deterministic: the output changes between runs';
const MOVED = 'not deterministic: the output changes with the clock moved';

const DROPPED = {
  'time.time()': BETWEEN,
  'datetime.date.today().year': MOVED,
  'object()': BETWEEN,
  'random.random()': BETWEEN,
  'set("abcdefghijklmnop")': BETWEEN,
  'os.getpid()': BETWEEN,
  // State from import time is what all forks of one process share.
  'early.RANDOM': BETWEEN,
  'early.CLOCK': BETWEEN,
  'early.DAY': MOVED,
  'early.PID': BETWEEN,
  'early.THING': BETWEEN,
  'early.ORDER': BETWEEN,
  // The same in every fork, so only fresh processes can tell.
  'os.getpid() == early.PID and random.random()': BETWEEN,
  '1 / 0': 'the oracle failed (exit 1): ZeroDivisionError: division by zero',
};

const KEPT = {
  'sys.stdin.read() + __name__': 'in\r\n__main__\n',
  'time.sleep(0.01)': 'None\n',
  'scratch()': '2\n',
  // Each of these would print another length if it saw what an earlier input left in a shared fork.
  'early.ORDER.append(1) or len(early.ORDER)': '17\n',
  'early.ORDER.append(2) or len(early.ORDER)': '17\n',
  'sys.stdin.buffer.read()': "b'in\\r\\n'\n",
  // Forks disagree with a fresh process on these, or fail.
  'os.getpid() == early.PID': 'True\n',
  '1 // (os.getpid() == early.PID)': '1\n',
};

test('the three-run filter drops all that varies, even where forks share it, and keeps all that does not', async () => {
  const [task] = readSuites([demoSuite('python', { vary: { 'driver.py': DRIVER } }, { 'src/early.py': LIBRARY })]);
  const expressions = Object.keys({ ...DROPPED, ...KEPT });
  const inputs = expressions.map((expression) => ({ args: [expression], stdin: Buffer.from('in\r\n') }));
  const recordings = await Machine.use({}, (machine) => vet(new Oracle(machine, task), inputs));
  const results = recordings.map((entry) => ('stdout' in entry ? entry.stdout.toString() : entry.dropped));
  expect(Object.fromEntries(expressions.map((text, index) => [text, results[index]]))).toEqual({ ...DROPPED, ...KEPT });
});
