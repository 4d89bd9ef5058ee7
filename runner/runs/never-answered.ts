import { SetupError } from '../../specs/errors.ts';
import type { Port } from '../../specs/port.ts';
import type { Ending } from '../../specs/results/attempt.ts';
import { describeModel, type Profile } from '../gateway/profile.ts';
import type { Progress } from './journal/journal.ts';

interface RoundEnd {
  ending?: Ending;
  port: Port;
  /** The provider's last rejection, or the last request that missed the gateway's routes. */
  trouble?: string;
  log: Buffer;
}

function fixFor(ending: Ending | undefined, { sampling, contextWindow }: Profile): string {
  if (ending === 'rejected')
    return 'Check the profile’s sampling settings, and that the server takes the agent’s requests.';
  if (ending !== 'context-full') return 'Check that the agent calls the model at PORTJUDGE_MODEL_URL (docs/agents.md).';
  const reserved = (sampling.max_tokens ?? sampling.max_completion_tokens) as number | undefined;
  const window = contextWindow === undefined ? '' : ` of ${contextWindow} tokens`;
  return (
    `The first prompt and max_tokens${reserved === undefined ? '' : ` (${reserved})`} must fit in the context window${window} ` +
    'together. Lower max_tokens in the profile, or serve the model with a larger window.'
  );
}

/** A score says nothing of a model that never answered, so such an attempt is an error and not a zero. */
export function neverAnswered({ usage }: Progress, profile: Profile, end: RoundEnd): SetupError | undefined {
  const { ending, port, trouble, log } = end;
  const hadNoNeed = ending === 'finished' && port.files.size > 0 && trouble === undefined;
  if ((usage.steps ?? 0) > 0 || ending === 'refused' || hadNoNeed) return undefined;
  const lastWords = log.subarray(-1000).toString().trim();
  const cause = trouble ?? `the agent ended as ${ending} without one${lastWords && `. It printed: ${lastWords}`}`;
  return new SetupError(`${describeModel(profile)} never gave an answer: ${cause}`, fixFor(ending, profile));
}
