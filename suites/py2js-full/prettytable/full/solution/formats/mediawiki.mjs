function rowLines(marker, texts) {
  return texts.length > 0 ? ['|-', `${marker} ${texts.join(` ${marker}${marker} `)}`] : ['|-'];
}

export function renderMediawiki({ options, names, rows }) {
  const attributes = Object.entries(options.attributes ?? {}).map(([name, value]) => `${name}="${value}"`);
  return [
    `{| ${attributes.join(' ') || 'class="wikitable"'}`,
    ...(options.title ? [`|+ ${options.title}`] : []),
    ...(options.header ? rowLines('!', names) : []),
    ...rows.flatMap((row) => rowLines('|', row.texts)),
    '|}',
  ].join('\n');
}
