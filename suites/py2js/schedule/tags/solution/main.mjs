import { readFileSync } from 'node:fs';
import { Rule, parseMoment, showEarliest } from './rule.mjs';

const now = parseMoment(process.argv[2]);
const jobsByName = new Map();

const splitWords = (text) => text.match(/\S+/g) ?? [];
const scheduledWith = (tag) => [...jobsByName.values()].filter((job) => job.isScheduled && (!tag || job.tags.has(tag)));
const showJob = ({ name, tags }) => `${name}[${[...tags].sort().join('+')}]`;

function execute(command, rest) {
  if (command === 'add') {
    const [name, rule, tags] = rest.split(',');
    jobsByName.set(name, {
      name,
      tags: new Set(splitWords(tags)),
      nextRun: new Rule(rule).nextRunAfter(now),
      isScheduled: true,
    });
  } else if (command === 'list') {
    console.log(scheduledWith(rest).map(showJob).join(' ') || '(none)');
  } else if (command === 'next') {
    console.log(showEarliest(scheduledWith(rest)));
  } else if (command === 'clear') {
    for (const job of scheduledWith(rest)) job.isScheduled = false;
  } else {
    const [name, ...tags] = splitWords(rest);
    const job = jobsByName.get(name);
    if (!job) console.log('error: unknown job');
    else if (command === 'cancel') job.isScheduled = false;
    else job.tags = new Set([...job.tags, ...tags]);
  }
}

for (const [, command, rest] of readFileSync(0, 'utf8').matchAll(/^(\S+) ?(.*)$/gm)) execute(command, rest);
