import { packageVersion } from '../../../specs/package.ts';
import type { Harness } from '../session/harness.ts';
import { BashLoop } from './loop.ts';

export function bashHarness({ reminders }: { reminders: boolean }): Harness {
  return {
    name: 'bash',
    version: packageVersion(),
    identity: { reminders },
    start: ({ exam }) => Promise.resolve(new BashLoop(reminders ? exam.brief.rules : undefined)),
  };
}
