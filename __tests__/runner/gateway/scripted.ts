import { join } from 'node:path';
import { Conversation } from '../../../runner/gateway/conversation.ts';
import { type GatewayOptions, openGateway } from '../../../runner/gateway/gateway.ts';
import { type Script, startModelServer } from '../../support/model-server.ts';
import { scratch } from '../../support/scratch.ts';

export const KEY = 'sk-test-0123456789abcdef';

const cleanups: (() => unknown)[] = [];
afterEach(() => Promise.all(cleanups.splice(0).map((cleanup) => cleanup())));

export function modelsFile(text: string): string {
  return join(scratch({ 'models.yaml': text }), 'models.yaml');
}

interface Setting extends Partial<GatewayOptions> {
  profile?: object;
  trialScript?: Script;
  key?: string;
}

/** A gateway in front of a scripted server, both gone after the test. */
export async function scriptedGateway(script: Script, setting: Setting = {}) {
  const { model = 'openai/m', profile, trialScript, key = KEY, ...options } = setting;
  const server = await startModelServer(script, { trial: trialScript });
  cleanups.push(() => server.close());
  const models = modelsFile(JSON.stringify({ models: { p: { model, baseUrl: server.url, ...profile } } }));
  const gateway = openGateway(
    { model: 'p', models, ...options },
    { OPENAI_API_KEY: key, ANTHROPIC_API_KEY: key, GEMINI_API_KEY: key },
  );
  return { server, gateway };
}

/** The settings that make our own agents speak each protocol. */
export const SPEAKING = {
  chat: { model: 'openai/m' },
  responses: { model: 'openai/m', profile: { api: 'responses' } },
  messages: { model: 'anthropic/m' },
  gemini: { model: 'gemini/m' },
};

export function ask(client, prompt = 'hi') {
  return new Conversation().ask(client, prompt);
}

/** Calls as a scaffold would, with a body in the client's protocol. */
export function call(client, body, signal?: AbortSignal) {
  const route = { kind: 'generate', streams: body.stream === true };
  return client.call({ protocol: client.protocol, route, body }, signal);
}
