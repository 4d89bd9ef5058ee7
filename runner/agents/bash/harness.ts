import { packageVersion } from '../../../specs/package.ts';
import type { Harness } from '../session/harness.ts';
import { BashLoop } from './loop.ts';

export function bashHarness({ reminders }: { reminders: boolean }): Harness {
  return {
    name: 'bash',
    version: packageVersion(),
    identity: { reminders },
    start: ({ prepared }) => Promise.resolve(new BashLoop(reminders ? prepared.brief.rules : undefined)),
  };
}
