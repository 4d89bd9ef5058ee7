import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'bullmq';
import { execa } from 'execa';
import { Redis } from 'ioredis';
import { announce, release, withdraw } from '../../../runner/runs/queue/fleet.ts';
import { portjudge, portjudgeJson } from '../../support/cli.ts';
import { bash, byTurn, startModelServer } from '../../support/model-server.ts';
import { scratch } from '../../support/scratch.ts';
import { freePort, until, untilListening } from '../../support/servers.ts';
import { demoSuite, SHOUT } from '../../support/suites.ts';

const PASSWORD = 'p@ss/sesame';
const WRITE_PORT = bash(`echo '${SHOUT.javascript.trim()}' > /task/port/main.mjs`);
const folder = scratch();
const [certificate, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
const homes = [scratch(), scratch()];
/** A coordinator needs no engine and no key. */
const COORDINATOR = {
  env: { DOCKER_HOST: `unix://${folder}/none.sock`, NODE_EXTRA_CA_CERTS: certificate, OPENAI_API_KEY: undefined },
};

let port, tlsPort, url, server, redis;
let started = [];

async function startRedis() {
  const tls = [
    '--tls-port',
    tlsPort,
    '--tls-cert-file',
    certificate,
    '--tls-key-file',
    key,
    '--tls-auth-clients',
    'no',
  ];
  const args = [
    '--bind',
    '127.0.0.1',
    '--port',
    port,
    '--requirepass',
    PASSWORD,
    '--save',
    '',
    '--dir',
    folder,
    ...tls,
  ];
  server = execa('redis-server', args.map(String), { reject: false });
  await untilListening(port);
}

function start(args, options) {
  const process = portjudge(args, { ...options, forceKillAfterDelay: false });
  const handle = { process, log: '', says: (text) => until(text, () => handle.log.includes(text)) };
  process.stderr.on('data', (bytes) => (handle.log += bytes));
  started.push(handle);
  return handle;
}

async function startWorker(index, ...flags) {
  const env = { PORTJUDGE_HOME: homes[index], OPENAI_API_KEY: `key-of-worker-${index}` };
  const worker = start(['worker', '--queue', url, '--lease', '3', ...flags], { env });
  await worker.says('takes jobs');
  return worker;
}

function kill({ process }, signal = 'SIGKILL') {
  process.kill(signal);
  return process;
}

/** A model that holds each talk's first request until it is let go. */
async function heldModel() {
  const held = [];
  const model = await startModelServer((heard) =>
    heard.turn === 0 ? new Promise((resolve) => held.push(() => resolve(WRITE_PORT))) : byTurn('Done.')(heard),
  );
  started.push({ close: model.close });
  const out = join(scratch(), 'run');
  const command = (suite) => [
    'run',
    suite,
    '--agent',
    'bash',
    '--model',
    'openai/m',
    '--base-url',
    model.url,
    '--out',
    out,
    '--queue',
    url,
    '--json',
  ];
  return { model, command, talk: (number) => until(`talk ${number}`, () => held[number - 1]) };
}

beforeAll(async () => {
  const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=IP:127.0.0.1'];
  await execa('openssl', [
    'req',
    '-x509',
    '-newkey',
    'rsa:2048',
    '-nodes',
    '-keyout',
    key,
    '-out',
    certificate,
    ...subject,
  ]);
  [port, tlsPort] = [await freePort(), await freePort()];
  url = `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`;
  await startRedis();
  redis = new Redis({ host: '127.0.0.1', port, password: PASSWORD }).on('error', () => undefined);
});

afterEach(async () => {
  await Promise.all(started.map((handle) => handle.close?.() ?? kill(handle)));
  expect(started.map(({ log }) => log).join()).not.toContain('sesame');
  started = [];
  await redis.flushall();
});

afterAll(async () => {
  redis.disconnect();
  await kill({ process: server });
});

test('two workers give the run folder that one machine gives, over TLS, and leave nothing in Redis', async () => {
  const ports = { a: SHOUT.javascript, b: 'console.log(1)', c: `import 'left-pad';`, d: 'throw 1' };
  const suite = demoSuite(
    'python',
    Object.fromEntries(Object.entries(ports).map(([name, code]) => [name, { 'solution/main.mjs': code }])),
  );
  const [local, remote] = [join(folder, 'local'), join(folder, 'remote')];
  const command = ['run', suite, '--agent', 'reference', '--attempts', '2', '--json', '--out'];
  const secure = url.replace('redis:', 'rediss:').replace(port, tlsPort);
  const coordinator = start([...command, remote, '--queue', secure], COORDINATOR);
  await coordinator.says(
    `Waiting for a worker. Start one with: portjudge worker --queue rediss://127.0.0.1:${tlsPort}`,
  );
  coordinator.process.kill('SIGSTOP');
  const workers = await Promise.all([startWorker(0, '--jobs', '1'), startWorker(1, '--jobs', '1')]);
  coordinator.process.kill('SIGCONT');

  const [queued, direct] = await Promise.all([coordinator.process, portjudge([...command, local])]);
  const comparable = ({ stdout }) => JSON.parse(stdout, (name, value) => (name === 'seconds' ? undefined : value));
  expect(comparable(queued)).toEqual(comparable(direct));
  expect(comparable(queued).summary).toMatchObject({ attempts: 8, errors: 0, allPassRate: 0.25 });
  expect(readdirSync(remote, { recursive: true }).sort()).toEqual(readdirSync(local, { recursive: true }).sort());
  expect(readFileSync(join(remote, 'manifest.json'), 'utf8')).not.toContain('sesame');
  expect(await redis.keys('portjudge:run:*')).toEqual([]);
  expect(await redis.keys('portjudge:attempts:*-*-*')).toEqual([]);

  const ended = await Promise.all(workers.map((worker) => kill(worker, 'SIGTERM')));
  const counts = ended.map(({ stdout }) => parseInt(stdout.replace('Finished', '')));
  expect([counts[0] + counts[1], Math.min(...counts) > 0]).toEqual([8, true]);
  expect(
    (await portjudgeJson([...command.slice(0, -2), '--out', remote, '--queue', url], COORDINATOR)).summary.reused,
  ).toBe(8);
});

test('a worker judges in the target that the coordinator was given', async () => {
  const suite = demoSuite('python', { task: { 'solution-go/main.go': SHOUT.go } });
  await startWorker(0);
  const args = ['run', suite, '--agent=reference', '--target=go', '--queue', url, '--out', scratch()];
  expect((await portjudgeJson(args, COORDINATOR)).summary).toMatchObject({ scored: 1, allPassRate: 1 });
});

test('a killed worker and a killed coordinator lose nothing, and SIGTERM drains a worker', async () => {
  const { model, command, talk } = await heldModel();
  const args = command(demoSuite('python', { task: {} }));
  const first = await startWorker(0);
  const coordinator = start(args, COORDINATOR);
  await talk(1);
  await kill(first);
  const second = await startWorker(1);
  const letGo = await talk(2);
  await kill(coordinator);
  second.process.kill('SIGTERM');
  await second.says('finishing those under way');
  letGo();
  expect(await second.process).toMatchObject({ exitCode: 0, stdout: 'Finished 1 attempt.' });

  const { attempts } = JSON.parse((await start(args, COORDINATOR).process).stdout);
  expect(attempts).toMatchObject([{ verdict: 'pass', usage: { steps: 2 } }]);
  const keys = model.requests.map(({ headers }) => headers.authorization.slice(-8));
  expect(keys).toEqual(['worker-0', 'worker-1', 'worker-1']);
});

test('a restart in which Redis forgets everything is survived', async () => {
  const { command, talk } = await heldModel();
  await startWorker(0, '--jobs', '2');
  const coordinator = start(command(demoSuite('python', { task: {} })), COORDINATOR);
  await talk(1);
  await kill({ process: server });
  await coordinator.says('Lost Redis');
  await startRedis();
  (await talk(2))();
  const { exitCode, stdout } = await coordinator.process;
  expect([exitCode, JSON.parse(stdout).attempts]).toMatchObject([0, [{ verdict: 'pass' }]]);
});

test('an attempt goes on from its last answer when its worker dies, and when Redis forgets it too', async () => {
  const held = new Set<number>();
  const replies = [bash('true'), WRITE_PORT, 'Done.'];
  const model = await startModelServer(({ turn }) =>
    turn === 0 || held.has(turn) ? replies[turn] : (held.add(turn), { fault: 'hang' }),
  );
  started.push({ close: model.close });
  const out = scratch();
  const first = await startWorker(0);
  const flags = [
    '--agent',
    'bash',
    '--model',
    'openai/m',
    '--base-url',
    model.url,
    '--out',
    out,
    '--queue',
    url,
    '--json',
  ];
  const coordinator = start(['run', demoSuite('python', { task: {} }), ...flags], COORDINATOR);
  await until('the second call', () => held.has(1));
  await kill(first);
  const second = await startWorker(1);
  const journal = join(out, 'journals/demo/lib/task/1.jsonl');
  const heard = () => (existsSync(journal) ? readFileSync(journal, 'utf8').split('"type":"call"').length - 1 : 0);
  await until('the coordinator to hear of two answers', () => held.has(2) && heard() === 2);
  await kill(second);
  await redis.flushall();
  await startWorker(0);
  const { attempts } = JSON.parse((await coordinator.process).stdout);
  expect(attempts).toMatchObject([{ verdict: 'pass', usage: { steps: 3 } }]);
  expect([model.requests.map(({ turn }) => turn), heard()]).toEqual([[0, 1, 1, 2, 2], 3]);
});

test('a job that keeps killing workers ends as error', async () => {
  const { command, talk } = await heldModel();
  const coordinator = start(command(demoSuite('python', { task: {} })), COORDINATOR);
  for (const number of [1, 2, 3]) {
    const worker = await startWorker(0);
    await talk(number);
    await kill(worker);
  }
  await startWorker(0);
  const { exitCode, stdout } = await coordinator.process;
  expect([exitCode, JSON.parse(stdout).attempts]).toMatchObject([
    4,
    [{ verdict: 'error', error: expect.stringContaining('no worker could finish') }],
  ]);
});

test('a refusal that an earlier command left in Redis does not speak for the next', async () => {
  const args = ['run', demoSuite('python', { task: {} }), '--agent', 'nop', '--out', scratch(), '--queue', url];
  await announce(redis, { name: 'stub', version: release(), images: {} }, 600);
  const first = start(args, COORDINATOR);
  await until('the job', () => redis.llen('portjudge:attempts:wait'));
  await kill(first);
  let refusals = 0;
  const refuse = () => Promise.resolve({ kind: 'refused', message: `refusal ${++refusals}` });
  const connection = { host: '127.0.0.1', port, password: PASSWORD };
  const stub = new Worker('attempts', refuse, { connection, prefix: 'portjudge' });
  started.push({ close: () => stub.close() });
  await until('the refusal', () => redis.zcard('portjudge:attempts:completed'));
  expect(await start(args, COORDINATOR).process).toMatchObject({
    exitCode: 3,
    stderr: expect.stringContaining('refusal 2'),
  });
});

test('another version, another toolchain and a wrong password are refused', async () => {
  const run = ['run', demoSuite('python', { task: {} }), '--agent', 'nop', '--out', join(folder, 'refused'), '--queue'];
  const ending = async (args, options) => {
    const { exitCode, stderr } = await start(args, options).process;
    return `${exitCode} ${stderr}`;
  };
  await announce(redis, { name: 'old', version: '0.0.1', images: {} }, 600);
  expect(await ending([...run, url], COORDINATOR)).toMatch(/^3 .*The worker old has portjudge 0\.0\.1 instead of/);
  await withdraw(redis, 'old');
  await announce(
    redis,
    { name: 'odd', version: release(), images: { 'build-rust': { id: '', toolchain: 'rustc 1.0' } } },
    600,
  );
  expect(await ending(['worker', '--queue', url])).toMatch(
    /^3 .*Unlike the worker odd.*instead of "rustc 1\.0" in build-rust/s,
  );
  expect(await ending([...run, url.replace('sesame', 'sesame2')], COORDINATOR)).toMatch(
    /^3 .*Cannot use Redis.*WRONGPASS/,
  );
  expect(await ending([...run, 'http://:sesame@127.0.0.1'], COORDINATOR)).toMatch(/^2 .*--queue: expected a URL/);
});
