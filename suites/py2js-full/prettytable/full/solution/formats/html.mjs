import { escapeHtml } from '../html-entities.mjs';
import { paddingOf } from '../options.mjs';

const TEXT_ALIGN = { l: 'left', c: 'center', r: 'right' };
const VERTICAL_ALIGN = { t: 'top', m: 'middle', b: 'bottom' };

const SIDE_FRAMES = { ALL: { frame: 'vsides', rules: 'cols' }, FRAME: { frame: 'vsides' }, NONE: {} };

/** The attributes of a bordered table are looked up by `hrules` and then by `vrules`. */
const FRAMES = {
  ALL: {
    ALL: { frame: 'box', rules: 'all' },
    FRAME: { frame: 'hsides', rules: 'rows' },
    NONE: { frame: 'hsides', rules: 'rows' },
  },
  FRAME: { ALL: { frame: 'box', rules: 'cols' }, FRAME: { frame: 'box' }, NONE: { frame: 'hsides' } },
  HEADER: SIDE_FRAMES,
  NONE: SIDE_FRAMES,
};

function frameAttributes(options) {
  if (!options.format) return {};
  if (options.border) return FRAMES[options.hrules][options.vrules];
  return options.preserve_internal_border ? { rules: 'cols' } : {};
}

function attributeText(attributes) {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${escapeHtml(name)}="${escapeHtml(String(value))}"`)
    .join('');
}

function block(tag, children, attributes = '') {
  return [`<${tag}${attributes}>`, ...children.map((line) => `    ${line}`), `</${tag}>`];
}

export function renderHtml({ options, columns, names, rows }) {
  const { left, right } = paddingOf(options);

  function cell(tag, text, shouldEscape, alignment) {
    const style = options.format ? ` style="padding-left: ${left}em; padding-right: ${right}em; ${alignment}"` : '';
    const content = (shouldEscape ? escapeHtml(text) : text).replaceAll('\n', options.xhtml ? '<br/>' : '<br>');
    return `<${tag}${style}>${content}</${tag}>`;
  }

  function dataCell(text, index) {
    const { align, valign } = columns[index];
    const alignment = `text-align: ${TEXT_ALIGN[align]}; vertical-align: ${VERTICAL_ALIGN[valign]}`;
    return cell('td', text, options.escape_data, alignment);
  }

  const headerCell = (name) => cell('th', name, options.escape_header, 'text-align: center');
  const caption = options.title ? [`<caption>${escapeHtml(options.title)}</caption>`] : [];
  const head = options.header ? block('thead', block('tr', names.map(headerCell))) : [];
  const body = block(
    'tbody',
    rows.flatMap((row) => block('tr', row.texts.map(dataCell))),
  );
  const attributes = attributeText(frameAttributes(options)) + attributeText(options.attributes ?? {});
  return block('table', [...caption, ...head, ...body], attributes).join('\n');
}
