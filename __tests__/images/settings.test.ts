import { join } from 'node:path';
import { buildSettings } from '../../images/build/settings.ts';
import { scratch } from '../support/scratch.ts';

test('a build gets npm’s registries, and none of its other settings', async () => {
  const npmrc = 'registry = https://a.test/\r\n//a.test/:_authToken=secret\r\n@own:registry=https://b.test/\r\n';
  const { files, usesLoopback } = await buildSettings({
    NPM_CONFIG_USERCONFIG: join(scratch({ npmrc }), 'npmrc'),
    NPM_CONFIG_REGISTRY: 'http://localhost:4873',
  });
  const lines = ['registry=https://a.test/', '@own:registry=https://b.test/', 'registry=http://localhost:4873'];
  expect([files.get('npmrc').toString().split('\n'), usesLoopback]).toEqual([lines, true]);
});
