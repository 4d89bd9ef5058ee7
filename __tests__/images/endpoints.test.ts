import { namedEndpoint, usualEndpoints } from '../../images/engine/endpoints.ts';
import { sha256 } from '../../specs/digest.ts';
import { scratch } from '../support/scratch.ts';

const HOME = scratch({
  '.docker/config.json': { currentContext: 'desk' },
  [`.docker/contexts/meta/${sha256('desk')}/meta.json`]: { Endpoints: { docker: { Host: 'unix:///desk.sock' } } },
  'run/docker.sock': '',
  'run/podman/podman.sock': '',
  '.colima/default/docker.sock': '',
});

test('DOCKER_HOST comes before DOCKER_CONTEXT, which must exist', () => {
  expect(namedEndpoint({ HOME, DOCKER_HOST: 'unix:///a.sock', DOCKER_CONTEXT: 'desk' }).host).toBe('unix:///a.sock');
  expect(namedEndpoint({ HOME, DOCKER_CONTEXT: 'desk' }).host).toBe('unix:///desk.sock');
  expect(namedEndpoint({ HOME })).toBeUndefined();
  expect(() => namedEndpoint({ HOME, DOCKER_CONTEXT: 'gone' })).toThrow('no such context');
});

test('the current context comes first, then rootless Docker, Podman and Colima', () => {
  const found = usualEndpoints({ HOME, XDG_RUNTIME_DIR: `${HOME}/run` }).filter(
    ({ host }) => !/^unix:\/\/\/(var|run)\//.test(host),
  );
  expect(found.map(({ foundBy }) => foundBy)).toEqual([
    'Docker context "desk"',
    'rootless Docker',
    'rootless Podman',
    'Colima',
  ]);
});
