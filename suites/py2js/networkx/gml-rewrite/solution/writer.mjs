function formatReal(real) {
  if (Number.isNaN(real)) return 'NAN';
  if (!Number.isFinite(real)) return real > 0 ? '+INF' : '-INF';
  if (Object.is(real, -0)) return '-0.0';

  const [mantissa, power] = real.toExponential().split('e');
  if (Number(power) >= -4 && Number(power) <= 15) return Number.isInteger(real) ? `${real}.0` : String(real);
  return `${mantissa}${mantissa.includes('.') ? '' : '.'}E${power[0]}${power.slice(1).padStart(2, '0')}`;
}

function formatScalar(value) {
  if (typeof value === 'number') return formatReal(value);
  if (typeof value === 'bigint') return BigInt.asIntN(32, value) === value ? String(value) : `"${value}"`;
  return `"${value.replace(/[&"]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`)}"`;
}

const section = (key, lines) => [`${key} [`, ...lines.map((line) => `  ${line}`), ']'];

const entry = (key, value) => (value instanceof Map ? section(key, entries(value)) : [`${key} ${formatScalar(value)}`]);

const entries = (map) => [...map].flatMap(([key, values]) => values.flatMap((value) => entry(key, value)));

const nodeLines = ({ label, attributes }, number) =>
  section('node', [`id ${number}`, ...entry('label', label), ...entries(attributes)]);

const edgeLines = ({ source, target, attributes }) =>
  section('edge', [`source ${source}`, `target ${target}`, ...entries(attributes)]);

export function writeGraph({ directed, attributes, nodes, edges }) {
  return section('graph', [
    ...(directed ? ['directed 1'] : []),
    ...entries(attributes),
    ...nodes.flatMap(nodeLines),
    ...edges.toSorted((a, b) => a.source - b.source).flatMap(edgeLines),
  ]).join('\n');
}
