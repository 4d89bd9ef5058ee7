import { parseQuery, writeQuery } from './query.mjs';
import { ValueError, reportingErrors, showJson, splitOnce } from './text.mjs';

const [delimiter, spaces, keep, initialQuery, ...steps] = process.argv.slice(2);
let pairs = parseQuery(initialQuery);

const hasKey = (list, wanted) => list.some(([key]) => key === wanted);

const COMMANDS = {
  add(given) {
    pairs.push(...given);
  },
  set(given) {
    const unused = [...given];
    const overwritten = pairs.flatMap((pair) => {
      if (!hasKey(given, pair[0])) return [pair];
      const index = unused.findIndex(([key]) => key === pair[0]);
      return index < 0 ? [] : unused.splice(index, 1);
    });
    pairs = [...overwritten, ...unused];
  },
  drop(given) {
    pairs = pairs.filter(([key]) => !hasKey(given, key));
  },
  remove(given) {
    for (const [givenKey, givenValue] of given) {
      const index = pairs.findLastIndex(([key, value]) => key === givenKey && value === givenValue);
      if (index >= 0) pairs.splice(index, 1);
      else if (hasKey(pairs, givenKey)) throw new ValueError();
    }
  },
};

for (const step of steps) {
  const [command, text] = splitOnce(step, ':');
  reportingErrors(() => COMMANDS[command](parseQuery(text ?? '')));
  console.log(`?${writeQuery(pairs)}`);
}
console.log(showJson(pairs));
console.log(writeQuery(pairs, { delimiter, space: spaces === 'plus' ? '+' : '%20', keep }));
