import { InputError } from '../../specs/errors.ts';
import { isFolder } from '../../specs/files/folder.ts';
import { Account, type AccountOptions } from './account.ts';
import type { Access } from './post.ts';
import { modelId, type Profile, type ProfileChoice, readProfile } from './profile.ts';
import type { Json } from './protocols/protocol.ts';
import { PROTOCOLS } from './protocols/registry.ts';
import { proxyFor } from './proxy.ts';
import { recorded, recordingFile, replayed } from './recording.ts';
import { runTrial } from './trial.ts';
import { liveUpstream, type Upstream } from './upstream.ts';

export interface GatewayOptions extends ProfileChoice {
  /** A folder to write the traffic to. */
  record?: string;
  /** A folder that `record` wrote, to answer from instead of a model. */
  replay?: string;
  /** `false` leaves out the trial call. */
  trial?: boolean;
  /** Only checked here: it needs prices. */
  maxCost?: number;
}

/** The only holder of the key, and the only way to the model. */
export interface Gateway {
  profile: Profile;
  /** What a run records: all about the model that can change a port. */
  identity: { model: string } & Json;
  /** One call, billed to nobody. It throws a `HaltError` on a bad key, an unknown model or, with `tools`, no tool call. */
  trial(options: { tools: boolean; signal?: AbortSignal }): Promise<void>;
  /** The name is a relative path, unique in the run and the same on a replay, such as `py2js/base58/encode/1`. */
  account(name: string, options?: AccountOptions): Account;
}

const TRIAL_RETRIES = 2;

function readKey({ keyVariable, needsKey }: Profile, environment: NodeJS.ProcessEnv): string | undefined {
  const key = environment[keyVariable]?.trim() || undefined;
  if (key === undefined && needsKey) {
    throw new InputError(`Set ${keyVariable} to the model's key. For a server without keys, give its --base-url.`);
  }
  if (key !== undefined && /[^ -~]/.test(key)) throw new InputError(`${keyVariable}: expected one line of plain ASCII`);
  return key;
}

function checkOptions({ record, replay, maxCost }: GatewayOptions, profile: Profile): void {
  if (record !== undefined && replay !== undefined) throw new InputError('Give --record or --replay, not both.');
  if (replay !== undefined && !isFolder(replay)) {
    throw new InputError([{ file: replay, message: 'expected a folder that --record wrote' }]);
  }
  if (maxCost !== undefined && profile.prices === undefined) {
    throw new InputError(
      `--max-cost: the price of ${modelId(profile)} is unknown. Give "prices" in its profile (--models FILE).`,
    );
  }
}

/** Checks the options and reads the profile. It calls nobody, needs no key until it is used, and needs no closing. */
export function openGateway(options: GatewayOptions, environment = process.env): Gateway {
  const { record, replay } = options;
  const profile = readProfile(options);
  checkOptions(options, profile);
  const access = (): Access => ({ key: readKey(profile, environment), proxy: proxyFor(profile.baseUrl, environment) });

  const upstreamOf = (name: string): Upstream => {
    if (replay !== undefined) return replayed(recordingFile(replay, name), PROTOCOLS[profile.protocol]);
    const live = liveUpstream(profile, access());
    return record === undefined ? live : recorded(live, recordingFile(record, name));
  };
  const { sampling, contextWindow, prices } = profile;
  return {
    profile,
    identity: { model: modelId(profile), sampling, contextWindow, prices, replayed: replay ? true : undefined },
    account: (name, accountOptions = {}) => new Account(profile, upstreamOf(name), accountOptions),
    async trial({ tools, signal }) {
      if (replay !== undefined) return;
      const impatient = { ...profile, retries: Math.min(profile.retries, TRIAL_RETRIES) };
      const upstream = liveUpstream(impatient, access());
      if (options.trial !== false) await runTrial(new Account(profile, upstream, {}), tools, signal);
    },
  };
}
