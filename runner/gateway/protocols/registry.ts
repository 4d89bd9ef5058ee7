import { chat } from './chat/chat.ts';
import { gemini } from './gemini/gemini.ts';
import { messages } from './messages/messages.ts';
import type { Protocol, Provider } from './protocol.ts';
import { responses } from './responses/responses.ts';

/** Our own agents speak the first of a provider's protocols, unless the profile names another. */
export const PROTOCOLS: Protocol[] = [chat, messages, responses, gemini];

export const PROVIDERS: Provider[] = [...new Set(PROTOCOLS.map(({ provider }) => provider))];

export function protocolsOf(provider: Provider): Protocol[] {
  return PROTOCOLS.filter((protocol) => protocol.provider === provider);
}

export function protocolNamed(name: string): Protocol {
  const protocol = PROTOCOLS.find((known) => known.name === name);
  if (protocol === undefined) throw new Error(`there is no protocol "${name}"`);
  return protocol;
}
