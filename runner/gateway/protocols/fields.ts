import { z } from 'zod';
import { isJsonObject, type Json, objectsIn } from '../json.ts';

/** Servers leave fields out or set them to null as they please. */
export const text = z.string().nullish();
export const count = z.number().nonnegative().nullish();

export const NamedTool = z.object({
  name: z.string(),
  description: text.transform((description) => description ?? undefined),
  parameters: z.unknown().optional(),
});

/** Whether a message, or a part of one, has the provider fetch something. A tool call's arguments are only data. */
function fetchesUrl(part: Json): boolean {
  const links = Object.entries(part).flatMap(([key, value]) => {
    if (key === 'input') return [];
    if (isJsonObject(value)) return [value.url, value.file_data, value.file_url];
    return key.endsWith('_url') || key === 'file_data' ? [value] : [];
  });
  const inner = [part.content, part.output, isJsonObject(part.source) && part.source.content].flatMap(objectsIn);
  return links.some((link) => typeof link === 'string' && /^\s*[a-z\d]+:\/\//i.test(link)) || inner.some(fetchesUrl);
}

/** The check for provider-side features in a protocol whose tools have a `type` and whose content has URLs. */
export function providerSideAmong(
  { tools, items }: { tools: Json[]; items: unknown },
  isClientTool: (tool: Json) => boolean,
): string | undefined {
  const tool = tools.find((offered) => !isClientTool(offered));
  if (tool !== undefined) return `a tool of type ${JSON.stringify(tool.type)}`;
  return objectsIn(items).some(fetchesUrl) ? 'content given by URL' : undefined;
}
