import { join } from 'node:path';
import { portjudgeJson } from '../../../support/cli.ts';
import { bash, byTurn, startModelServer } from '../../../support/model-server.ts';
import { scratch } from '../../../support/scratch.ts';
import { labelSuite, RIGHT } from './shapes.ts';

test('an agent with a shell writes a function in its repository, which lacks the original', async () => {
  const work = `cat >/task/port/function.py <<'END'\n${RIGHT}END\ngrep -rho '[A-Z]* BOD[Y]' /repo/; check`;
  const server = await startModelServer(byTurn(bash(work), 'Done.'));
  try {
    const model = ['--model', 'openai/scripted', '--base-url', server.url];
    const { attempts } = await portjudgeJson([
      'run',
      labelSuite(),
      '--agent',
      'bash',
      ...model,
      '--out',
      join(scratch(), 'run'),
    ]);
    expect(attempts).toMatchObject([{ verdict: 'pass', dependencyInvocationRate: 1 }]);
    expect(server.requests[1].last).toMatch(/DEPENDENCY BODY[^]*4 of 4 examples pass/);
    expect(server.requests[1].text).not.toContain('ORIGINAL BODY');
  } finally {
    await server.close();
  }
});
