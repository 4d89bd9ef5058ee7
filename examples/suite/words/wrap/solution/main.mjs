const [width, text] = [Number(process.argv[2]), process.argv[3]];
const lines = [];
for (const word of text.split(' ').filter(Boolean)) {
  if (lines.length > 0 && lines.at(-1).length + 1 + word.length <= width) lines.push(`${lines.pop()} ${word}`);
  else lines.push(word);
}
for (const line of lines) console.log(line);
