import { HEADERS } from './headers.mjs';

function splitMessage(text) {
  const headerPattern = /([!-9;-~]+):[ \t]*(.*(?:\r?\n[ \t].*)*)(?:\r?\n|$)/gy;
  const headers = new Map();
  let bodyStart = 0;
  for (const [line, name, value] of text.matchAll(headerPattern)) {
    const lowerName = name.toLowerCase();
    headers.set(lowerName, [...(headers.get(lowerName) ?? []), value]);
    bodyStart += line.length;
  }
  return { headers, body: text.slice(bodyStart).replace(/^\r?\n/, '') };
}

function parseProjectUrls(values) {
  const urls = new Map(
    values.map((value) => {
      const [label, ...rest] = value.split(',');
      return [label.trim(), rest.join(',').trim()];
    }),
  );
  return urls.size === values.length ? urls : null;
}

function parseField(name, values) {
  if (!HEADERS.has(name)) return null;
  if (name === 'project-url') return parseProjectUrls(values);
  if (HEADERS.get(name).mayRepeat) return values;
  if (values.length > 1) return null;
  return name === 'keywords' ? values[0].split(',').map((keyword) => keyword.trim()) : values[0];
}

/** Returns the parsed fields by key and the unparsed values by header name. */
export function parseEmail(text) {
  const { headers, body } = splitMessage(text);
  if (body) headers.set('description', [...(headers.get('description') ?? []), body]);
  const fields = new Map();
  const unparsed = new Map();
  for (const [name, values] of headers) {
    const field = parseField(name, values);
    if (field === null) unparsed.set(name, values);
    else fields.set(HEADERS.get(name).key, field);
  }
  return [fields, unparsed];
}
