import type { Profile } from './profile.ts';
import { isJsonObject, type Json, type Protocol } from './protocols/protocol.ts';
import { PROTOCOLS } from './protocols/registry.ts';

/** All that a scaffold decides. The profile decides the rest, so every scaffold gets the same model. */
const SCAFFOLD_FIELDS = [
  'system',
  'messages',
  'tools',
  'tool_choice',
  'parallel_tool_calls',
  'response_format',
  'stop',
  'stop_sequences',
  'stream',
  'cache_control',
];

/** These would be dropped like any other field. They are refused, so that the scaffold's author finds out. */
const PROVIDER_TOOL_FIELDS = [
  'web_search_options',
  'search_parameters',
  'enable_search',
  'plugins',
  'data_sources',
  'mcp_servers',
  'container',
];

function objectsIn(list: unknown): Json[] {
  return Array.isArray(list) ? list.filter(isJsonObject) : [];
}

/** Whether a message, or a part of one, has the provider fetch something. */
function fetchesUrl(part: Json): boolean {
  const links = Object.entries(part).flatMap(([key, value]) => {
    if (key === 'input') return [];
    return isJsonObject(value) ? [value.url, value.file_data, value.file_url] : key.endsWith('_url') ? [value] : [];
  });
  const inner = [...objectsIn(part.content), ...objectsIn(isJsonObject(part.source) && part.source.content)];
  return links.some((link) => typeof link === 'string' && /^\s*[a-z\d]+:\/\//i.test(link)) || inner.some(fetchesUrl);
}

/** Names what in a request would run at the provider, where the original's source is within reach. */
export function providerToolIn(request: Json, protocol: Protocol): string | undefined {
  const tool = objectsIn(request.tools).find(({ type }) => !protocol.isClientTool(type as string | undefined));
  if (tool !== undefined) return `a tool of type ${JSON.stringify(tool.type)}`;
  const field = PROVIDER_TOOL_FIELDS.find((name) => request[name]);
  if (field !== undefined) return `the field "${field}"`;
  return objectsIn(request.messages).some(fetchesUrl) ? 'content given by URL' : undefined;
}

/** The request that the server gets for a scaffold's request. */
export function admitted(request: Json, profile: Profile): Json {
  return {
    ...PROTOCOLS[profile.protocol].requiredFields(request.stream === true),
    ...Object.fromEntries(Object.entries(request).filter(([field]) => SCAFFOLD_FIELDS.includes(field))),
    ...profile.sampling,
    model: profile.name,
  };
}
