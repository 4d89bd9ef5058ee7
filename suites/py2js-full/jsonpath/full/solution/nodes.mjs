/** A node is a value with the steps that lead to it from its origin, such as `$`. */
export const rootNode = (value, origin = '$') => ({ value, origin, steps: [] });

const extend = (parent, step, value) => ({ value, origin: parent.origin, steps: [...parent.steps, step] });

export const childNode = (parent, key) => extend(parent, { key, isName: false }, parent.value[key]);

/** Makes a node whose value is a member's name. */
export const nameNode = (parent, key) => extend(parent, { key, isName: true }, key);

function formatStep({ key, isName }) {
  if (typeof key === 'number') return `[${key}]`;
  const escaped = JSON.stringify(key).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'");
  return `[${isName ? '~' : ''}'${escaped}']`;
}

export const locationOf = (node) => node.origin + node.steps.map(formatStep).join('');
export const partsOf = (node) => node.steps.map(({ key, isName }) => (isName ? `~${key}` : key));
export const itemOf = (node) => [locationOf(node), node.value];
