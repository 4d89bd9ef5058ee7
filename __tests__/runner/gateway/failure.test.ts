import { errorIn, readFailure } from '../../../runner/gateway/failure.ts';

function kindOf(status: number, error: unknown, request = '', isOverWindow = false) {
  const body = errorIn({ error }) ?? '';
  return readFailure(status, body, { holds: (text) => request.includes(text), isOverWindow }).kind;
}

test.each([
  [400, { message: 'No room.', code: 'context_length_exceeded' }],
  [400, { message: 'prompt is too long: 210000 tokens > 200000 maximum' }],
  [400, { message: 'the request exceeds the available context size' }],
  [400, { message: 'Input length (40000 tokens) exceeds the maximum allowed length (32768 tokens)' }],
  [400, { message: 'Please reduce the length of the messages or completion.' }],
  [400, { message: 'The input token count (2000000) exceeds the maximum number of tokens allowed' }],
  [422, 'Input validation error: `inputs` tokens + `max_new_tokens` must be <= 4096'],
  [500, { message: 'context size has been exceeded' }],
  [413, ''],
])('%i %j is a full context', (status, error) => {
  expect(kindOf(status, error)).toBe('context-full');
});

test.each([
  [429, { message: 'See your plan.', code: 'insufficient_quota' }],
  [400, { message: 'You have reached your specified API usage limits.' }],
  [400, { message: 'Your credit balance is too low.' }],
  [400, { message: 'Spent 11 of 10.', type: 'budget_exceeded' }],
  [403, { message: 'Key limit exceeded.' }],
  [400, { message: 'No.', details: [{ reason: 'API_KEY_INVALID' }] }],
  [402, ''],
  [200, { message: 'No.', code: 402 }],
  [429, { message: 'No.', details: [{ violations: [{ quotaId: 'GenerateRequestsPerDayPerProjectPerModel' }] }] }],
])('%i %j stops the run', (status, error) => {
  expect(kindOf(status, error)).toBe('denied');
});

test.each([
  [400, { message: 'No.', code: 'invalid_prompt' }, 'refused'],
  [400, { message: 'No.', code: 'content_filter' }, 'refused'],
  [429, { message: 'Request too large: 9000 tokens per minute.' }, 'passing'],
  [404, { message: 'No such model.' }, 'missing'],
  [404, { message: 'No endpoints found that support image input' }, 'rejected'],
  [400, { message: 'Bad tool call.' }, 'rejected'],
  [200, { message: 'Nein.', type: 'BadRequestError', code: 400 }, 'rejected'],
  [200, { message: 'Too many tokens a minute.', code: 429 }, 'passing'],
  [200, { message: 'Busy.', type: 'overloaded_error' }, 'passing'],
  [429, { message: 'No.', details: [{ violations: [{ quotaId: 'GenerateRequestsPerMinute' }] }] }, 'passing'],
  [500, { message: 'Failed to parse tool call arguments as JSON' }, 'unparsed'],
])('%i %j is %s', (status, error, kind) => {
  expect(kindOf(status, error)).toBe(kind);
});

test.each(['insufficient_quota', 'maximum context length'])('an echo of the agent’s own "%s" means nothing', (text) => {
  expect(kindOf(400, { message: `Cannot parse: echo ${text}` }, `{"command":"echo ${text}"}`)).toBe('rejected');
});

test('the provider’s own code counts even if the agent wrote the same word', () => {
  expect(kindOf(429, { message: 'No.', code: 'insufficient_quota' }, 'insufficient_quota')).toBe('denied');
});

test('an overflow is known even if the prompt speaks of the context window too', () => {
  const request = 'Your earlier steps no longer fit in the context window.';
  expect(kindOf(500, { message: 'Your input exceeds the context window of this model.' }, request)).toBe(
    'context-full',
  );
});

test('a server that crashes on a request larger than the window has overflowed, and one that is down has not', () => {
  const kinds = [500, 503].map((status) => kindOf(status, { message: 'Nein.' }, '', true));
  expect(kinds).toEqual(['context-full', 'passing']);
});
