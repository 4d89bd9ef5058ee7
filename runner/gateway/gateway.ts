import { join } from 'node:path';
import { InputError, LastingError } from '../../specs/errors.ts';
import { isFolder } from '../../specs/files/folder.ts';
import { DEFAULT_CURRENCY } from '../../specs/suite/names.ts';
import { readAnswer } from './answer.ts';
import { Client, type ClientOptions, type Server } from './client.ts';
import { Connection } from './connection.ts';
import { deliver } from './delivery.ts';
import type { Json } from './json.ts';
import { modelId, type Profile, type ProfileChoice, readProfile } from './profile.ts';
import type { Protocol } from './protocols/protocol.ts';
import { protocolsOf } from './protocols/registry.ts';
import { readRecording, startRecording } from './recording.ts';
import type { Replay } from './replay.ts';
import { fingerprintOf } from './request.ts';
import { runTrial, type TrialOptions } from './trial.ts';

export interface GatewayOptions extends ProfileChoice {
  /** A folder to write the traffic to. */
  record?: string;
  /** A folder that `record` wrote, to answer from instead of a model. */
  replay?: string;
  /** `false` leaves out the trial call. */
  trial?: boolean;
  /** The gateway only checks that it knows the prices that this budget needs. */
  maxCost?: number;
}

/** The only way to a model. */
export interface Gateway {
  profile: Profile;
  /** What a run records: all about the model that can change a port. */
  identity: { model: string } & Json;
  /** The protocols that the model's provider speaks, the profile's own first. */
  protocols: Protocol[];
  /** Makes a short conversation that is billed to nobody, and throws a `HaltError` if the model cannot hold it. */
  trial(options: TrialOptions): Promise<void>;
  /** The name is a relative path, unique in the run and the same on a replay, such as `py2js/base58/encode/1`. */
  client(name: string, options?: ClientOptions): Client;
}

const TRIAL_RETRIES = 2;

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

function liveServer(profile: Profile, connection: Connection): Server {
  return {
    generate: (request, sending) => deliver(profile, connection, request, sending),
    async countTokens(request, signal) {
      const answer = await connection.post(request, signal).catch(() => undefined);
      return answer?.status === 200 ? answer : undefined;
    },
  };
}

function recordedServer(file: string): Server {
  let replay: Replay | undefined;
  return {
    // eslint-disable-next-line @typescript-eslint/require-await -- A failure must be a rejection.
    async generate(request, { isOverWindow }) {
      const found = (replay ??= readRecording(file, request.protocol)).take(fingerprintOf(request));
      if (found === undefined) throw new LastingError(`Cannot replay: the agent made more calls than ${file} holds`);
      const { answer, diverged } = found;
      const reading = readAnswer(answer, request, isOverWindow);
      return { answer, reading, milliseconds: 0, retries: 0, diverged: diverged || undefined };
    },
    countTokens: () => Promise.resolve(undefined),
  };
}

/** Checks the options and reads the profile. It calls nobody, needs no key until it is used, and needs no closing. */
export function openGateway(options: GatewayOptions, environment = process.env): Gateway {
  const { record, replay } = options;
  const profile = readProfile(options);
  checkOptions(options, profile);
  const { protocol, sampling, headers, contextWindow, prices } = profile;
  const spoken = protocolsOf(protocol.provider);
  let connection: Connection | undefined;
  const connect = (): Connection => (connection ??= new Connection(profile, environment));

  function serverFor(name: string): Server {
    if (replay !== undefined) return recordedServer(join(replay, `${name}.jsonl`));
    const live = liveServer(profile, connect());
    return record === undefined ? live : { ...live, record: startRecording(join(record, `${name}.jsonl`)) };
  }

  return {
    profile,
    identity: {
      model: modelId(profile),
      api: protocol === spoken[0] ? undefined : protocol.name,
      sampling,
      headers: Object.keys(headers).length === 0 ? undefined : Object.keys(headers).sort(),
      contextWindow,
      prices,
      // The default is left out, so that runs from before there were currencies can be resumed.
      currency: profile.currency === DEFAULT_CURRENCY ? undefined : profile.currency,
      replayed: replay ? true : undefined,
    },
    protocols: [...new Set([protocol, ...spoken])],
    client: (name, clientOptions = {}) => new Client(profile, serverFor(name), clientOptions),
    async trial(trial) {
      if (replay !== undefined) return;
      const server = liveServer({ ...profile, retries: Math.min(profile.retries, TRIAL_RETRIES) }, connect());
      if (options.trial !== false) await runTrial(new Client(profile, server, { protocol: trial.protocol }), trial);
    },
  };
}
