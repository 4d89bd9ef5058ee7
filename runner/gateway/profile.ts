import { InputError, throwIfFaults } from '../../specs/errors.ts';
import { orThrow } from '../../specs/files/text.ts';
import { readSettings } from '../../specs/files/yaml.ts';
import { didYouMean } from '../../specs/nearest.ts';
import type { ModelsFile, Prices, ProfileEntry } from '../../specs/formats/models.ts';
import type { Json, ProtocolName } from './protocols/protocol.ts';
import { PROTOCOLS } from './protocols/registry.ts';

export type { Prices };

/** One model behind one server. It never holds the key. */
export interface Profile {
  protocol: ProtocolName;
  /** What the server calls the model. */
  name: string;
  baseUrl: string;
  keyVariable: string;
  needsKey: boolean;
  /** The fields that are set in every request. */
  sampling: Json;
  contextWindow?: number;
  prices?: Prices;
  concurrency: number;
  retries: number;
  /** How long the server may stay silent. */
  timeoutSeconds: number;
}

export interface ProfileChoice {
  /** `openai/NAME`, `anthropic/NAME`, or a profile in `models`. */
  model: string;
  baseUrl?: string;
  /** The file of profiles. */
  models?: string;
}

const MODEL = /^(openai|anthropic)\/(.+)$/;
const URL_FORM = 'expected an http or https URL without a password, such as http://localhost:8000/v1';

function isServerUrl(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && url.username === '' && url.password === '';
}

/** Takes the forms that servers' manuals give: with or without `/v1`, or the whole endpoint. */
function baseUrlOf(text: string, protocol: ProtocolName): string {
  const url = new URL(text);
  const given = url.pathname.replace(/\/+$/, '');
  const { path } = PROTOCOLS[protocol];
  const lacksVersion = protocol === 'anthropic' ? !given.endsWith('/v1') : given === '';
  url.pathname = given.endsWith(path) ? given.slice(0, -path.length) : lacksVersion ? `${given}/v1` : given;
  return url.href;
}

function readEntries(file: string): Map<string, ProfileEntry> {
  const { value, faultAt } = orThrow((faults) => readSettings<ModelsFile>(file, 'models', faults));
  const entries = Object.entries(value.models);
  throwIfFaults(
    entries.flatMap(([name, { model = name, baseUrl, keyVariable }]) => {
      const fault = (key: string, message: string) =>
        faultAt(['models', name, key], `models.${name}.${key}: ${message}`);
      // The values are not quoted, since a key may have been pasted into them.
      return [
        MODEL.test(model) ? [] : fault('model', 'expected openai/NAME or anthropic/NAME'),
        baseUrl === undefined || isServerUrl(baseUrl) ? [] : fault('baseUrl', URL_FORM),
        keyVariable === undefined || /^[A-Z_][A-Z\d_]*$/.test(keyVariable)
          ? []
          : fault('keyVariable', 'expected the name of an environment variable, in capitals, not the key itself'),
      ].flat();
    }),
  );
  return new Map(entries);
}

export function readProfile({ model, baseUrl, models }: ProfileChoice): Profile {
  const entries = models === undefined ? new Map<string, ProfileEntry>() : readEntries(models);
  const { extraBody, ...entry } = entries.get(model) ?? {};
  const [, prefix, name] = MODEL.exec(entry.model ?? model) ?? [];
  if (name === undefined) {
    const names = [...entries.keys()];
    const profiles = models === undefined ? 'a profile from --models FILE' : `one of ${names.join(', ')} (${models})`;
    throw new InputError(
      `--model: expected openai/NAME, anthropic/NAME or ${profiles}, found "${model}"${didYouMean(model, names)}`,
    );
  }
  if (baseUrl !== undefined && !isServerUrl(baseUrl)) throw new InputError(`--base-url: ${URL_FORM}`);
  const protocol = prefix as ProtocolName;
  const { publicUrl, keyVariable } = PROTOCOLS[protocol];
  const url = baseUrlOf(baseUrl ?? entry.baseUrl ?? publicUrl, protocol);
  return {
    protocol,
    name,
    baseUrl: url,
    keyVariable: entry.keyVariable ?? keyVariable,
    needsKey: entry.keyVariable !== undefined || url === publicUrl,
    sampling: { ...extraBody, ...entry.sampling },
    contextWindow: entry.contextWindow,
    prices: entry.prices,
    concurrency: entry.concurrency ?? Infinity,
    retries: entry.retries ?? 8,
    timeoutSeconds: entry.timeoutSeconds ?? 900,
  };
}

/** `openai/NAME` or `anthropic/NAME` */
export function modelId({ protocol, name }: Profile): string {
  return `${protocol}/${name}`;
}
