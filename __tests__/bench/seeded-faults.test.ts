import { seededFaults, withFault } from '../../bench/seeded/faults.ts';
import { packagePath } from '../../specs/package.ts';
import { portDigest, readPort } from '../../specs/port.ts';

test('every seeded fault still applies to its reference port', () => {
  const ports = seededFaults().map((fault) =>
    withFault(readPort(packagePath('suites', fault.task, 'solution')), fault),
  );
  expect(new Set(ports.map(portDigest)).size).toBe(48);
});
