import { hasAnyBorder, hasSideRules, hasTopRule } from '../options.mjs';

function columnSpecification(columns, options) {
  const alignments = columns.map((column) => column.align);
  if (!options.format) return alignments.join('');
  const hasInnerRules = options.border ? options.vrules === 'ALL' : options.preserve_internal_border;
  const inner = alignments.join(hasInnerRules ? '|' : '');
  return hasSideRules(options) ? `|${inner}|` : inner;
}

const record = (texts) => `${texts.join(' & ')} \\\\`;

export function renderLatex({ options, columns, names, rows }) {
  const ruleIf = (condition) => (options.format && condition ? ['\\hline'] : []);
  return [
    `\\begin{tabular}{${columnSpecification(columns, options)}}`,
    ...ruleIf(hasTopRule(options)),
    ...(options.header ? [record(names)] : []),
    ...ruleIf(hasAnyBorder(options) && ['ALL', 'HEADER'].includes(options.hrules)),
    ...rows.flatMap((row) => [record(row.texts), ...ruleIf(options.border && options.hrules === 'ALL')]),
    ...ruleIf(options.border && options.hrules === 'FRAME'),
    '\\end{tabular}',
  ].join('\r\n');
}
