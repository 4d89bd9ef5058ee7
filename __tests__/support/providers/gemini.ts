import { callsOf, DEFAULT_USAGE, halves, newId, type ScriptedProvider, signatureOf, unknownField } from './provider.ts';

const FIELDS = ['contents', 'tools', 'toolConfig', 'safetySettings', 'systemInstruction', 'generationConfig'];
const STATUSES = { 400: 'INVALID_ARGUMENT', 429: 'RESOURCE_EXHAUSTED', 503: 'UNAVAILABLE' };

const partsWith = (content, key: string) => content?.parts?.filter((part) => part[key]) ?? [];

/** Gemini 3 signs the first call of every reply, and checks the signatures of the turn that is under way. */
function objectionToContent(content, index: number, all) {
  if (!['user', 'model'].includes(content.role)) return 'The role must be user or model.';
  if (!content.parts?.length) return 'parts must not be empty.';
  const calls = partsWith(content, 'functionCall');
  if (calls.length !== partsWith(all[index + 1], 'functionResponse').length) {
    return 'There must be as many function responses as function calls.';
  }
  const isUnderWay = !all.slice(index).some((later) => later.role === 'user' && partsWith(later, 'text').length > 0);
  return (
    isUnderWay && calls.length > 0 && !calls[0].thoughtSignature && 'A function call is missing a thought_signature.'
  );
}

export const gemini: ScriptedProvider = {
  error: (code, message, reason) => ({
    error: { code, message, status: STATUSES[code] ?? 'UNKNOWN', details: reason && [{ reason }] },
  }),

  objection(request) {
    if (request.contents?.[0]?.role !== 'user') return 'contents must start with the user’s.';
    const declarations = request.tools?.flatMap((tool) => tool.functionDeclarations ?? []) ?? [];
    if (declarations.some(({ parameters }) => /"(\$schema|additionalProperties)"/.test(JSON.stringify(parameters)))) {
      return 'Unknown name in parameters.';
    }
    const sampling = Object.keys(request.generationConfig ?? {}).find((name) => name.includes('_tokens'));
    if (sampling) return `Unknown name "${sampling}" in generationConfig.`;
    return unknownField(request, FIELDS) || request.contents.map(objectionToContent).find(Boolean);
  },

  answer(said) {
    const { text, reasoning, stop: finishReason = 'STOP', usage: used = DEFAULT_USAGE } = said;
    const thoughts = reasoning ? [{ text: reasoning, thought: true }] : [];
    const calls = callsOf(said).map(({ id, name, input: args }, index) => ({
      functionCall: { name, args },
      ...(index === 0 && { thoughtSignature: signatureOf(id) }),
    }));
    const usageMetadata = used && {
      promptTokenCount: used.input,
      cachedContentTokenCount: used.cached,
      candidatesTokenCount: used.output - (used.reasoning ?? 0),
      thoughtsTokenCount: used.reasoning,
      totalTokenCount: used.input + used.output,
    };
    const responseId = newId('response');
    const chunkOf = (parts: object[], isLast: boolean) => ({
      candidates: [{ index: 0, content: { role: 'model', parts }, ...(isLast && { finishReason }) }],
      ...{ responseId, usageMetadata: isLast ? usageMetadata : undefined },
    });
    const streamed = [...thoughts, ...(text ? halves(text) : []).map((part) => ({ text: part })), ...calls];
    const chunks = [...streamed.map((part) => chunkOf([part], false)), chunkOf([{ text: '' }], true)];
    return {
      whole: chunkOf([...thoughts, ...(text ? [{ text }] : []), ...calls], true),
      events: chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\r\n\r\n`),
    };
  },
};
