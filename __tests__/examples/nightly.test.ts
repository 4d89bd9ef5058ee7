import { chmodSync, readdirSync } from 'node:fs';
import { execa } from 'execa';
import { packagePath } from '../../specs/package.ts';
import { scratch } from '../support/scratch.ts';

/** Stands in for the command: `run` makes its folder, and `compare` exits as it is told. */
const COMMAND = '#!/bin/sh\nif [ "$1" = compare ]; then exit "$VERDICT"; fi\nmkdir -p "$5"\n';

test('a good night leaves the baseline if it is run again and regresses, but not if it only reused', async () => {
  const home = scratch({ portjudge: COMMAND });
  chmodSync(`${home}/portjudge`, 0o755);
  const night = async (NIGHT: string, VERDICT: string) => {
    const env = { PORTJUDGE: `${home}/portjudge`, NIGHT, VERDICT };
    const args = [packagePath('examples/nightly/nightly.sh'), home, 'suite'];
    const { exitCode } = await execa('sh', [...args, '--agent=nop'], { env, reject: false });
    return [exitCode, readdirSync(`${home}/baseline`)];
  };
  await night('2026-03-01', '0');
  await night('2026-03-02', '0');
  expect(await night('2026-03-02', '2')).toEqual([2, ['2026-03-01', '2026-03-02']]);
  expect(await night('2026-03-02', '1')).toEqual([1, ['2026-03-01']]);
});
