import type { Duplex } from 'node:stream';
import type { Input } from '../../../specs/suite/task.ts';

const MAX_REQUEST_BYTES = 16 * 2 ** 20;

export interface CallbackAnswer {
  code: number;
  stdout: Buffer;
  stderr: Buffer;
}

export type CallbackHandler = (input: Input) => Promise<CallbackAnswer>;

/** A request is two lines of Base64: the arguments, each ended by NUL, and stdin. The answer is three lines. */
export function callbackScript(port: number, readsStdin: boolean): string {
  return `#!/bin/bash
exec 3<>/dev/tcp/127.0.0.1/${port} || exit 125
{
  for argument; do printf '%s\\0' "$argument"; done | base64 -w0; echo
  ${readsStdin ? '[ -t 0 ] || base64 -w0; ' : ''}echo
} >&3
{ read -r code && read -r out && read -r err; } <&3 || exit 125
printf %s "$out" | base64 -d
printf %s "$err" | base64 -d >&2
exit "$code"
`;
}

async function readRequest(connection: Duplex): Promise<Input> {
  const chunks: Buffer[] = [];
  let [size, lines] = [0, 0];
  for await (const chunk of connection.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_REQUEST_BYTES) throw new Error('the input is too large');
    chunks.push(chunk);
    if ((lines += chunk.toString('latin1').split('\n', 3).length - 1) < 2) continue;
    const [args = '', stdin = ''] = Buffer.concat(chunks).toString('latin1').split('\n', 2);
    const words = Buffer.from(args, 'base64').toString().split('\0');
    return { args: words.slice(0, -1), stdin: Buffer.from(stdin, 'base64') };
  }
  throw new Error('the input is cut short');
}

/** The cause stays on the host, because the message of one of our errors may tell of hidden cases. */
const NO_ANSWER = {
  code: 125,
  stdout: Buffer.alloc(0),
  stderr: Buffer.from('The command could not be carried out.\n'),
};

/** Answers one call, and resolves when the connection has closed. It never rejects. */
export async function serveCallback(connection: Duplex, handler: CallbackHandler): Promise<void> {
  const closed = new Promise((resolve) => connection.on('error', () => undefined).on('close', resolve));
  const { code, stdout, stderr } = await readRequest(connection)
    .then(handler)
    .catch(() => NO_ANSWER);
  connection.resume().end(`${code}\n${stdout.toString('base64')}\n${stderr.toString('base64')}\n`);
  await closed;
}
