// Runs in the report's page. Whatever comes from a run enters the document as a text node, never as markup.
const PAGE_ROWS = 100;

const find = (selector) => document.querySelector(selector);
const data = (id) => JSON.parse(document.getElementById(id).textContent);
const rows = data('rows');
const filters = find('#filters');
const list = find('#list tbody');
const tabs = find('[role=tablist]');
let matching = rows;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== undefined));
  return made;
}

function nameOf({ task, attempt }) {
  return attempt > 1 ? `${task} #${attempt}` : task;
}

function verdictOf({ verdict }) {
  return element('span', { className: `verdict is-${verdict}` }, verdict);
}

function blockOf({ title, note, text, diff }) {
  const kinds = { '-': 'expected', '+': 'actual', '@': 'note', ' ': 'same' };
  const lines = diff?.map(([mark, line]) => element('div', { className: kinds[mark] }, line));
  const parts = [
    note && element('p', {}, note),
    text && element('pre', {}, text),
    lines && element('pre', { className: 'diff' }, ...lines),
  ];
  return element('article', {}, element('h3', {}, title), ...parts);
}

function selectTab(chosen, blocks) {
  for (const tab of tabs.children)
    Object.assign(tab, { ariaSelected: tab === chosen, tabIndex: tab === chosen ? 0 : -1 });
  find('#panel').replaceChildren(...blocks.map(blockOf));
  Object.assign(find('#panel'), { scrollTop: 0, ariaLabel: chosen.textContent });
  chosen.focus();
}

function openAttempt(row) {
  const views = Object.entries(data(`attempt-${row.id}`)).filter(([, blocks]) => blocks.length > 0);
  const tabOf = ([name, blocks]) =>
    element('button', { role: 'tab', onclick: ({ target }) => selectTab(target, blocks) }, name);
  find('#detail-title').replaceChildren(nameOf(row), verdictOf(row), element('small', {}, row.run));
  tabs.replaceChildren(...views.map(tabOf));
  find('dialog').showModal();
  tabs.firstChild.click();
}

function rowOf(row) {
  const opener = element('button', { onclick: () => openAttempt(row) }, nameOf(row));
  const words = [opener, row.run, verdictOf(row), row.cause, row.tier].map((cell) => element('td', {}, cell));
  const figures = [row.hidden, row.time].map((cell) => element('td', { className: 'figure' }, cell));
  return element('tr', {}, ...words, ...figures);
}

function showMore() {
  const added = matching.slice(list.children.length, list.children.length + PAGE_ROWS).map(rowOf);
  list.append(...added);
  find('#count').value = `${matching.length} of ${rows.length} attempts`;
  find('#more').hidden = list.children.length === matching.length;
  return added;
}

function applyFilters() {
  const { task, ...choices } = Object.fromEntries(new FormData(filters));
  const chosen = Object.entries(choices).filter(([, value]) => value !== '');
  const part = task.trim().toLowerCase();
  matching = rows.filter(
    (row) => row.task.toLowerCase().includes(part) && chosen.every(([key, value]) => row[key] === value),
  );
  list.replaceChildren();
  showMore();
}

filters.addEventListener('input', applyFilters);
filters.addEventListener('submit', (event) => event.preventDefault());
find('#more').addEventListener('click', () => showMore()[0]?.querySelector('button').focus());

for (const cell of document.querySelectorAll('.heat a')) {
  cell.addEventListener('click', () => {
    filters.reset();
    filters.elements.task.value = cell.dataset.task;
    filters.elements.run.value = cell.dataset.run;
    applyFilters();
  });
}

list.addEventListener('keydown', (event) => {
  const row = event.target.closest('tr');
  const next = { ArrowDown: row.nextSibling, ArrowUp: row.previousSibling }[event.key];
  if (!next) return;
  event.preventDefault();
  next.querySelector('button').focus();
});

tabs.addEventListener('keydown', ({ key, target }) => {
  const next = {
    ArrowRight: target.nextSibling ?? tabs.firstChild,
    ArrowLeft: target.previousSibling ?? tabs.lastChild,
  };
  next[key]?.click();
});

document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target.matches('input, select') || find('dialog').open) return;
  event.preventDefault();
  filters.elements.task.focus();
});

find('#theme').addEventListener('click', () => {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
});

applyFilters();
