import { requireRefinable } from '../../../runner/refine/options.ts';
import { testerGateway } from '../../../runner/refine/tester.ts';
import { setupOf } from '../../../runner/runs/setup.ts';
import { fileWith } from '../agents/agent-runs.ts';

const BASH = { agent: 'bash', model: 'openai/coder' };
const SCRIPT = { agent: 'script', script: fileWith('agent.sh', 'true') };

test.each([
  [{ ...BASH, rounds: 2 }, '--rounds needs --refine ace or --refine visible'],
  [{ ...BASH, mutants: 5, feedback: 'raw' }, /--feedback needs --refine.*\n--mutants needs --refine ace/],
  [{ agent: 'reference', refine: 'ace' }, '--agent reference hands in a fixed port'],
  [{ ...BASH, refine: 'visible', testerModel: 'openai/x' }, '--tester-model needs --refine ace'],
  [{ ...BASH, refine: 'all' }, '--refine: expected ace or visible, found "all"'],
  [{ ...BASH, refine: 'ace', rounds: 1.5 }, '--rounds: expected a whole number from 0, found "1.5"'],
  [{ ...BASH, refine: 'ace', testerModel: 'gpt' }, /^--tester-model: expected openai\/NAME/],
  [{ ...BASH, refine: 'ace', testerBaseUrl: 'nowhere' }, /^--tester-base-url: expected/],
  [{ ...BASH, refine: 'ace', protocol: 'repozero', mutants: 9 }, '--mutants is fixed by --protocol repozero'],
  [{ ...SCRIPT, refine: 'ace', protocol: 'repozero' }, 'needs a model as --tester-model'],
  [{ ...SCRIPT, refine: 'ace', mutants: 0 }, 'nothing would write inputs'],
  [{ ...SCRIPT, refine: 'ace', testerInputs: 3 }, '--tester-inputs needs a model'],
])('%j is refused', async (options, message) => {
  await expect(setupOf(options)).rejects.toThrow(message);
});

test('every option that can change a port changes the identity', async () => {
  const changes = [{}, { rounds: 1 }, { feedback: 'raw' }, { testerModel: 'openai/x' }, { testerModel: 'none' }];
  const more = [{ testerInputs: 3 }, { mutants: 9 }, { seed: 1 }, { refine: 'visible' }, { refine: undefined }];
  const setups = await Promise.all(
    [...changes, ...more].map((change) => setupOf({ ...BASH, refine: 'ace', ...change })),
  );
  expect(new Set(setups.map(({ identity }) => JSON.stringify(identity))).size).toBe(setups.length);
  expect(setups[0].identity).toMatchObject({ rounds: 2, testerModel: 'openai/coder', mutants: 200, seed: '0' });
});

test('the paper’s protocol leaves out the mutator and the diagnosis', async () => {
  const { identity } = await setupOf({ ...BASH, refine: 'ace', protocol: 'repozero' });
  expect(identity).toMatchObject({ feedback: 'raw', testerInputs: 5, mutants: 0 });
});

test('a suite of functions can be refined on its visible tests only', async () => {
  const task = { kind: 'function', suite: { name: 'functions' } };
  const [ace, visible] = await Promise.all(['ace', 'visible'].map((refine) => setupOf({ ...BASH, refine })));
  expect(() => requireRefinable(task, ace.refinement)).toThrow(
    'functions is a suite of functions. Use --refine visible',
  );
  expect(() => requireRefinable(task, visible.refinement)).not.toThrow();
});

test('the tester shares the coder’s server unless it has one of its own', () => {
  const models = fileWith('models.json', { models: { own: { model: 'openai/x', baseUrl: 'http://127.0.0.1:2/v1' } } });
  const urlOf = (testerModel: string, testerBaseUrl?: string) =>
    testerGateway(testerModel, { ...BASH, models, baseUrl: 'http://127.0.0.1:1/v1', testerModel, testerBaseUrl })
      .profile.baseUrl;
  expect([urlOf('openai/y'), urlOf('own'), urlOf('own', 'http://127.0.0.1:3/v1')]).toEqual(
    [1, 2, 3].map((port) => `http://127.0.0.1:${port}/v1`),
  );
});

test('the coder’s server is not sent the key of a tester from another provider', () => {
  const options = { ...BASH, baseUrl: 'http://127.0.0.1:1/v1', testerModel: 'anthropic/y' };
  expect(testerGateway('anthropic/y', options).profile.baseUrl).toBe('https://api.anthropic.com/v1');
});
