import { InputError, throwIfFaults } from '../../specs/errors.ts';
import { orThrow } from '../../specs/files/text.ts';
import { readSettings } from '../../specs/files/yaml.ts';
import type { ModelsFile, Prices, ProfileEntry } from '../../specs/formats/models.ts';
import { didYouMean } from '../../specs/nearest.ts';
import { DEFAULT_CURRENCY } from '../../specs/suite/names.ts';
import type { Json } from './json.ts';
import type { Protocol, Provider } from './protocols/protocol.ts';
import { PROTOCOLS, protocolsOf, PROVIDERS } from './protocols/registry.ts';

/** One model behind one server. It never holds the key. */
export interface Profile {
  /** The protocol that our own agents speak to it. */
  protocol: Protocol;
  /** What the server calls the model. */
  name: string;
  baseUrl: string;
  keyVariable: string;
  needsKey: boolean;
  /** The fields that are set in every request. */
  sampling: Json;
  /** More request headers. A value may name environment variables, as in `${NAME}`. */
  headers: Record<string, string>;
  contextWindow?: number;
  prices?: Prices;
  currency: string;
  concurrency: number;
  retries: number;
  /** How long the server may stay silent. */
  timeoutSeconds: number;
}

export interface ProfileChoice {
  /** A provider's prefix and a name, such as `openai/NAME`, or a profile in `models`. */
  model: string;
  baseUrl?: string;
  /** The file of profiles. */
  models?: string;
  /** Takes the place of the profile's. */
  temperature?: number;
}

const MODEL_FORMS = PROVIDERS.map(({ prefix }) => `${prefix}/NAME`).join(', ');
const URL_FORM = 'expected an http or https URL without a password, such as http://localhost:8000/v1';

function isServerUrl(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && url.username === '' && url.password === '';
}

function protocolsFor(model: string): Protocol[] {
  return PROTOCOLS.filter(({ provider: { prefix } }) => model.startsWith(`${prefix}/`) && model !== `${prefix}/`);
}

/** Takes the forms that servers' manuals give: with or without the API's version, or a whole endpoint. */
function baseUrlOf(text: string, provider: Provider, name: string): string {
  const url = new URL(text);
  const given = url.pathname.replace(/\/+$/, '');
  const endpoint = protocolsOf(provider)
    .map((protocol) => protocol.pathOf({ kind: 'generate', streams: false }, name))
    .find((path) => given.endsWith(path));
  url.pathname = endpoint === undefined ? provider.withVersion(given) : given.slice(0, -endpoint.length);
  return url.href;
}

function readEntries(file: string): Map<string, ProfileEntry> {
  const { value, faultAt } = orThrow((faults) => readSettings<ModelsFile>(file, 'models', faults));
  const entries = Object.entries(value.models);
  throwIfFaults(
    entries.flatMap(([name, { model = name, api, baseUrl, keyVariable }]) => {
      const fault = (key: string, message: string) =>
        faultAt(['models', name, key], `models.${name}.${key}: ${message}`);
      const apis = protocolsFor(model).map((protocol) => protocol.name);
      // The values are not quoted, since a key may have been pasted into them.
      return [
        apis.length > 0 ? [] : fault('model', `expected one of ${MODEL_FORMS}`),
        api === undefined || apis.length === 0 || apis.includes(api) ? [] : fault('api', 'goes with openai/NAME'),
        baseUrl === undefined || isServerUrl(baseUrl) ? [] : fault('baseUrl', URL_FORM),
        keyVariable === undefined || /^[A-Z_][A-Z\d_]*$/.test(keyVariable)
          ? []
          : fault('keyVariable', 'expected the name of an environment variable, in capitals, not the key itself'),
      ].flat();
    }),
  );
  return new Map(entries);
}

export function readProfile({ model, baseUrl, models, temperature }: ProfileChoice): Profile {
  const entries = models === undefined ? new Map<string, ProfileEntry>() : readEntries(models);
  const { model: id = model, ...entry } = entries.get(model) ?? {};
  const protocol = protocolsFor(id).find(({ name }) => name === (entry.api ?? name));
  if (protocol === undefined) {
    const names = [...entries.keys()];
    const profiles = models === undefined ? 'a profile from --models FILE' : `one of ${names.join(', ')} (${models})`;
    throw new InputError(
      `--model: expected ${MODEL_FORMS} or ${profiles}, found "${model}"${didYouMean(model, names)}`,
    );
  }
  if (baseUrl !== undefined && !isServerUrl(baseUrl)) throw new InputError(`--base-url: ${URL_FORM}`);
  const { provider } = protocol;
  const name = id.slice(provider.prefix.length + 1);
  const url = baseUrlOf(baseUrl ?? entry.baseUrl ?? provider.publicUrl, provider, name);
  return {
    protocol,
    name,
    baseUrl: url,
    keyVariable: entry.keyVariable ?? provider.keyVariable,
    needsKey: entry.keyVariable !== undefined || url === provider.publicUrl,
    sampling: { ...entry.extraBody, ...entry.sampling, ...(temperature !== undefined && { temperature }) },
    headers: Object.fromEntries(Object.entries(entry.headers ?? {}).map(([key, value]) => [key.toLowerCase(), value])),
    contextWindow: entry.contextWindow,
    prices: entry.prices,
    currency: entry.currency ?? DEFAULT_CURRENCY,
    concurrency: entry.concurrency ?? Infinity,
    retries: entry.retries ?? 8,
    timeoutSeconds: entry.timeoutSeconds ?? 900,
  };
}

/** The model as `--model` names it, such as `openai/NAME`. */
export function modelId({ protocol, name }: Profile): string {
  return `${protocol.provider.prefix}/${name}`;
}

/** The model and its server, for messages. The URL's query is left out, because it may hold a secret. */
export function describeModel(profile: Profile): string {
  return `The model ${modelId(profile)} at ${profile.baseUrl.replace(/\?.*/, '')}`;
}
