import { parseEmail } from './email.mjs';
import { attempt } from './errors.mjs';
import { HEADERS } from './headers.mjs';
import { canonicalizeLicense } from './licenses.mjs';
import { checkName, normalizeName } from './names.mjs';
import { Requirement } from './requirements.mjs';
import { SpecifierSet } from './specifiers.mjs';
import { Version } from './version.mjs';

const METADATA_VERSIONS = ['1.0', '1.1', '1.2', '2.1', '2.2', '2.3', '2.4'];
const REQUIRED = ['metadata-version', 'name', 'version'];
const CONTENT_TYPES = ['text/plain', 'text/x-rst', 'text/markdown'];

function isContentType(text) {
  const [type, ...parameters] = text.split(';').map((piece) => piece.trim());
  const allows = (name, values) => {
    const pattern = new RegExp(`^${name}\\s*=\\s*("?)(.*)\\1$`, 'i');
    const match = parameters.map((parameter) => pattern.exec(parameter)).find(Boolean);
    return !match || values.includes(match[2]);
  };
  return (
    CONTENT_TYPES.includes(type.toLowerCase()) &&
    allows('charset', ['UTF-8']) &&
    (type.toLowerCase() !== 'text/markdown' || allows('variant', ['GFM', 'CommonMark']))
  );
}

const keepIf = (isValid) => (text) => (isValid(text) ? text : undefined);
const keepDynamic = keepIf((name) => HEADERS.has(name) && !REQUIRED.includes(name));

/** Each converter rejects an invalid value by throwing or by returning undefined. */
const CONVERTERS = {
  'metadata-version': keepIf((text) => METADATA_VERSIONS.includes(text)),
  name: checkName,
  version: (text) => new Version(text),
  summary: keepIf((text) => !text.includes('\n')),
  'description-content-type': keepIf(isContentType),
  dynamic: (text) => keepDynamic(text.toLowerCase()),
  'provides-extra': (text) => normalizeName(checkName(text)),
  'requires-python': (text) => new SpecifierSet(text),
  'requires-dist': (text) => new Requirement(text),
  'license-expression': canonicalizeLicense,
  'license-file': keepIf((path) => !/\.\.|[*\\]|^\//.test(path)),
};

function convertField(name, value) {
  const convert = CONVERTERS[name];
  if (!convert) return value;
  const items = [value].flat().map((item) => attempt(() => convert(item)));
  if (items.includes(undefined)) return undefined;
  return Array.isArray(value) ? items : items[0];
}

export function validateMetadata(text) {
  const [fields, unparsed] = parseEmail(text);
  if (unparsed.size > 0) return new Map([['invalid', new Set(unparsed.keys())]]);
  const declared = fields.get('metadata_version');
  const invalid = new Set();
  const converted = new Map();
  for (const [name, { key, since }] of HEADERS) {
    if (fields.has(key)) {
      const isTooNew = METADATA_VERSIONS.includes(declared) && since > declared;
      converted.set(key, convertField(name, fields.get(key)));
      if (isTooNew || converted.get(key) === undefined) invalid.add(name);
    } else if (REQUIRED.includes(name)) {
      invalid.add(name);
    }
  }
  return invalid.size > 0 ? new Map([['invalid', invalid]]) : converted;
}
