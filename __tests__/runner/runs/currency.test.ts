import { setupOf } from '../../../runner/runs/setup.ts';
import { sweep } from '../../../runner/runs/sweep/sweep.ts';
import { scratch } from '../../support/scratch.ts';

const priced = (currency?: string) => ({ model: 'openai/m', prices: { input: 1, output: 1 }, currency });
const folder = scratch({
  'models.json': { models: { plain: priced(), dollars: priced('USD'), euros: priced('EUR') } },
  'sweep.json': {
    suites: ['py2js'],
    agents: ['bash'],
    models: ['plain', 'euros'],
    settings: { models: 'models.json' },
  },
});
const setup = (model: string, more = {}) => setupOf({ agent: 'bash', model, models: `${folder}/models.json`, ...more });

test('only a currency other than the default is part of a run’s identity', async () => {
  expect(JSON.stringify((await setup('dollars')).identity)).not.toContain('currency');
  expect((await setup('euros')).identity.currency).toBe('EUR');
});

test('costs in two currencies are never added', async () => {
  await expect(setup('plain', { refine: 'ace', testerModel: 'euros' })).rejects.toThrow('USD and EUR cannot be added');
  const options = { file: `${folder}/sweep.json`, out: scratch(), dryRun: true };
  expect((await sweep(options)).cells).toHaveLength(2);
  await expect(sweep({ ...options, maxCost: 1 })).rejects.toThrow('USD and EUR cannot be added');
});
