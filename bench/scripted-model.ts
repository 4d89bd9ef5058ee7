import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

/** A command for the `bash` tool, the last words of a conversation, or a fault of the provider's. */
export type Move =
  { command: string } | { text: string; stop?: string } | { status: number; message: string } | 'drop' | 'cut';

export interface ScriptedModel {
  url: string;
  /** The flags of `portjudge run` that use it. */
  flags: string[];
  close(): void;
}

function completionOf(move: Extract<Move, { command: string } | { text: string }>, turn: number): object {
  const message =
    'text' in move
      ? { content: move.text }
      : { tool_calls: [{ id: `call_${turn}`, function: { name: 'bash', arguments: JSON.stringify(move) } }] };
  const finish_reason = 'text' in move ? (move.stop ?? 'stop') : 'tool_calls';
  return { choices: [{ message, finish_reason }], usage: { prompt_tokens: 1000 + turn, completion_tokens: 10 } };
}

/** `turn` is the number of replies so far. */
type Script = (prompt: string, turn: number, lastMessage: string) => Move | Promise<Move>;

/** A Chat Completions server on loopback. */
export async function startScriptedModel(script: Script): Promise<ScriptedModel> {
  const server = createServer((request, response) => {
    const answer = async (body: unknown): Promise<void> => {
      const { messages } = body as { messages: { role: string; content: string }[] };
      const turn = messages.filter(({ role }) => role === 'assistant').length;
      const prompt = messages.find(({ role }) => role === 'user')?.content ?? '';
      const move = await script(prompt, turn, messages.at(-1)?.content ?? '');
      if (move === 'drop') response.destroy();
      else if (move === 'cut') response.write('{"choices":', () => response.destroy());
      else if ('status' in move)
        response.writeHead(move.status, { 'retry-after': '0' }).end(JSON.stringify({ error: move }));
      else response.end(JSON.stringify(completionOf(move, turn)));
    };
    json(request).then(answer, () => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return {
    url,
    flags: ['--agent', 'bash', '--model', 'openai/scripted', '--base-url', url, '--no-trial'],
    close: () => server.close().closeAllConnections(),
  };
}
