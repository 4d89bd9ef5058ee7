import { anthropic } from './anthropic.ts';
import { openai } from './openai.ts';
import type { Protocol, ProtocolName } from './protocol.ts';

export const PROTOCOLS: Record<ProtocolName, Protocol> = { openai, anthropic };
