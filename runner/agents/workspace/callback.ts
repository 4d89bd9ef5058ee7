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
  let text = '';
  for await (const chunk of connection.iterator({ destroyOnReturn: false })) {
    text += (chunk as Buffer).toString('latin1');
    if (text.length > MAX_REQUEST_BYTES) throw new Error('the input is too large');
    const [args, stdin, rest] = text.split('\n', 3);
    if (rest === undefined) continue;
    const words = Buffer.from(args ?? '', 'base64')
      .toString()
      .split('\0');
    return { args: words.slice(0, -1), stdin: Buffer.from(stdin ?? '', 'base64') };
  }
  throw new Error('the input is cut short');
}

/** The cause stays on the host, because the message of one of our errors may tell of hidden cases. */
const NO_ANSWER = {
  code: 125,
  stdout: Buffer.alloc(0),
  stderr: Buffer.from('The command could not be carried out.\n'),
};

/** Answers one call. It never rejects. */
export async function serveCallback(connection: Duplex, handler: CallbackHandler): Promise<void> {
  connection.on('error', () => undefined);
  const { code, stdout, stderr } = await readRequest(connection)
    .then(handler)
    .catch(() => NO_ANSWER);
  connection.resume().end(`${code}\n${stdout.toString('base64')}\n${stderr.toString('base64')}\n`);
}
