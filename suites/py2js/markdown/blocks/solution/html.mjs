const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('>', '&gt;');
const orLineFeed = (text) => (text.trim() ? escape(text) : '\n');

function markup({ tag, text, children }) {
  if (tag === 'hr') return '<hr />';
  if (tag === 'pre') return `<pre><code>${escape(text.trimEnd())}\n</code></pre>`;
  return `<${tag}>${children.length > 0 ? orLineFeed(text) : escape(text)}${siblings(children)}</${tag}>`;
}

const siblings = (elements) => elements.map((element) => markup(element) + orLineFeed(element.tail)).join('');

export const toHtml = (root) => siblings(root.children).trim();
