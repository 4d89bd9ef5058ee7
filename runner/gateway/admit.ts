import { isDeepStrictEqual } from 'node:util';
import type { RequestChanges } from '../../specs/results/journal.ts';
import { isJsonObject, type Json } from './json.ts';
import type { Profile } from './profile.ts';
import { itemsOf, type Request } from './request.ts';

/**
 * How much of a request the caller decides. A scaffold decides only the conversation and the tools, so that every
 * scaffold meets the same model. An agent that is scored as it ships keeps its own fields and beta headers too.
 */
export type Freedom = 'conversation' | 'all-fields';

/** Provider-side tools are refused, not dropped, so that the scaffold's author finds out. */
const PROVIDER_TOOL_FIELDS = [
  ...['web_search_options', 'search_parameters', 'enable_search', 'plugins'],
  ...['data_sources', 'mcp_servers', 'container'],
];

/** With these, a router such as OpenRouter or LiteLLM would send a call to another model or server. */
const ROUTING_FIELDS = [
  ...['models', 'route', 'provider', 'preset', 'fallbacks', 'context_window_fallbacks', 'model_list', 'user_config'],
  ...['api_base', 'base_url', 'api_key', 'custom_llm_provider', 'extra_body', 'extra_headers'],
];

/** These headers describe the connection to the gateway or the client library, so leaving them out changes no answer. */
const TRANSPORT_HEADER =
  /^(host|connection|accept.*|content-.*|transfer-encoding|user-agent|authorization|.*api-key|sec-.*|x-stainless-.*|.*-version)$/;

/** Says why the gateway will not pass a request on, if it will not. */
export function objectionTo(request: Request): string | undefined {
  const { protocol, route, body } = request;
  const field = PROVIDER_TOOL_FIELDS.find((name) => body[name]);
  const feature = field === undefined ? protocol.providerSideIn(body) : `the field "${field}"`;
  // The original's source is within reach of whatever runs at the provider.
  if (feature !== undefined) return `provider-side tools are not allowed, and the request has ${feature}`;
  try {
    protocol.readSetup(body);
    const messages = itemsOf(request).flatMap((item) => protocol.readItem(item));
    if (messages.length > 0 || route.kind !== 'generate') return undefined;
  } catch {
    // The message below says what was expected.
  }
  return `expected "${protocol.conversationField}" and "tools" in the form of the ${protocol.name} protocol`;
}

function overriddenIn(own: Json, settings: Json, prefix = ''): string[] {
  return Object.entries(settings).flatMap(([key, value]) => {
    const before = own[key];
    if (before === undefined || isDeepStrictEqual(before, value)) return [];
    const isNested = isJsonObject(before) && isJsonObject(value) && Object.keys(before).every((name) => name in value);
    return isNested ? overriddenIn(before, value, `${prefix}${key}.`) : [prefix + key];
  });
}

/** The request that the provider gets for an agent's request, and how the two differ. */
export function admitted(
  request: Request,
  profile: Profile,
  freedom: Freedom,
): { request: Request; changes?: RequestChanges } {
  const { protocol, route, body, headers = {} } = request;
  const isFree = freedom === 'all-fields';
  const keepsField = (field: string): boolean =>
    isFree ? !ROUTING_FIELDS.includes(field) : [protocol.conversationField, ...protocol.scaffoldFields].includes(field);
  const keepsHeader = (name: string): boolean =>
    isFree && (name.includes('beta') || protocol.featureHeaders?.includes(name) === true);

  const kept = Object.fromEntries(Object.entries(body).filter(([field]) => keepsField(field)));
  const defaults = protocol.defaults(route, profile.contextWindow);
  const settings = protocol.settings(profile.name, route.kind === 'generate' ? profile.sampling : {}, kept);
  const sent = { ...defaults, ...kept, ...protocol.metering?.(route), ...settings };

  const names = Object.keys(headers).filter((name) => !TRANSPORT_HEADER.test(name));
  const overridden = [
    ...overriddenIn(body, Object.fromEntries(Object.entries(sent).filter(([field]) => sent[field] !== kept[field]))),
    ...names.filter((name) => name in profile.headers).map((name) => `header ${name}`),
  ];
  const dropped = [
    ...Object.keys(body).filter((field) => !(field in sent) && body[field] !== undefined),
    ...names.filter((name) => !keepsHeader(name) && !(name in profile.headers)).map((name) => `header ${name}`),
  ];
  return {
    request: {
      protocol,
      route,
      body: sent,
      headers: Object.fromEntries(Object.entries(headers).filter(([name]) => keepsHeader(name))),
      query: isFree && new URLSearchParams(request.query).get('beta') === 'true' ? 'beta=true' : undefined,
    },
    changes: overridden.length + dropped.length > 0 ? { overridden, dropped } : undefined,
  };
}
