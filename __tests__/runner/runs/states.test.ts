import { portsAt, PortStates } from '../../../runner/runs/journal/states.ts';
import { filesOf } from '../../../specs/files/folder.ts';
import { NO_USAGE } from '../../../specs/results/attempt.ts';

const portOf = (files: Record<string, string>) => ({ files: filesOf(files), links: new Map() });

function statesOf(ports) {
  const states = new PortStates();
  for (const [steps, port] of ports.entries()) states.add(states.stateOf(port, { ...NO_USAGE, steps }));
  return states;
}

test('every state comes back as it was', () => {
  const texts = ['aaa', 'aa', 'aaaa', '', 'abcabc', 'abc', 'xabcé', 'xabcè'];
  const ports = [
    ...texts.map((text) => portOf({ a: text })),
    portOf({ constructor: 'c' }),
    portOf({ constructor: 'c', a: '' }),
  ];
  const { list } = statesOf(ports);
  expect(portsAt(list, list)).toEqual(ports);
});

test('small edits of a large file take little room', () => {
  const half = 'x'.repeat(100_000);
  const states = statesOf(Array.from({ length: 100 }, (_, step) => portOf({ a: half + step + half })));
  expect(JSON.stringify(states.list).length).toBeLessThan(300_000);
});

test('a state that is read late does not go after a newer one', () => {
  const states = statesOf([portOf({ a: '1' }), portOf({ a: '2' })]);
  expect(states.stateOf(portOf({ a: '1' }), { ...NO_USAGE, steps: 0 })).toBeUndefined();
});
