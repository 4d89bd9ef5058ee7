import { adviceFor } from '../../images/engine/find.ts';

const DENIED = (socket) => [`unix://${socket} (x): permission denied`];

test.each([
  [{}, 'apt-get install docker.io'],
  [{ failures: DENIED('/var/run/docker.sock'), installed: { dockerd: true } }, 'usermod -aG docker'],
  [{ failures: DENIED('/run/podman/podman.sock') }, 'systemctl --user enable --now podman.socket'],
  [{ installed: { podman: true } }, 'systemctl --user enable --now podman.socket'],
  [{ installed: { podman: true }, isRoot: true }, 'systemctl enable --now podman.socket'],
  [{ installed: { desktop: true, dockerd: true } }, 'Start Docker Desktop'],
  [{ installed: { colima: true } }, 'colima start'],
  [{ installed: { dockerd: true } }, 'systemctl start docker'],
  [{ namedBy: 'DOCKER_HOST', installed: { desktop: true } }, 'unset DOCKER_HOST'],
])('a host with %j is told: %s', (facts, advice) => {
  expect(adviceFor({ failures: [], installed: {}, isRoot: false, ...facts })).toContain(advice);
});
