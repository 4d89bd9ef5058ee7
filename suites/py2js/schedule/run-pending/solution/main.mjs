import { Rule, parseMoment, showEarliest, showMoment } from './rule.mjs';

const [startText, stepsText, ...jobTexts] = process.argv.slice(2);
let now = parseMoment(startText);
let jobs = [];

jobTexts.forEach((text, index) => {
  const [ruleText, duration, runs] = text.split(',');
  const rule = new Rule(ruleText);
  const number = index + 1;
  if (rule.isValid) {
    jobs.push({
      number,
      rule,
      duration: Number(duration),
      runsLeft: Number(runs) || Infinity,
      nextRun: rule.nextRunAfter(now),
    });
  } else {
    console.log(`error: job ${number} rejected`);
  }
});

function run(job) {
  console.log(`  job ${job.number} at ${showMoment(now)}`);
  now += job.duration;
  job.nextRun = job.rule.nextRunAfter(now);
  job.runsLeft--;
}

for (const step of stepsText.match(/\S+/g) ?? []) {
  if (step === 'all') {
    jobs.forEach(run);
  } else {
    const queue = jobs.toSorted((first, second) => first.nextRun - second.nextRun);
    now = step === 'idle' ? Math.max(now, queue[0]?.nextRun ?? now) : now + Number(step);
    queue.filter((job) => job.nextRun <= now).forEach(run);
  }
  jobs = jobs.filter((job) => job.runsLeft !== 0);
  console.log(`${step}: ${jobs.length} jobs, next ${showEarliest(jobs)}`);
}
