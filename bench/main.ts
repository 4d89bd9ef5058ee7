import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Machine } from '../images/machine.ts';
import { table } from '../runner/cli/terminal/table.ts';
import { benchCheck } from './check.ts';
import type { BenchContext } from './context.ts';
import { benchConversation } from './conversation.ts';
import { benchCosts } from './costs.ts';
import { benchCrowd } from './crowd.ts';
import { withDockerWays } from './docker.ts';
import { Floor } from './floor.ts';
import { benchGrowth } from './growth.ts';
import { type Figure, isMet, ratio } from './measure.ts';
import { benchQueue } from './queue.ts';
import { benchReport } from './report.ts';
import { benchSoak } from './soak.ts';
import { benchVetting } from './vetting.ts';
import { benchWhole } from './whole.ts';

const PARTS: Record<string, (context: BenchContext) => Promise<Figure[]>> = {
  costs: benchCosts,
  whole: benchWhole,
  check: benchCheck,
  crowd: benchCrowd,
  growth: benchGrowth,
  vetting: benchVetting,
  report: async () => {
    const { attempts, seconds, peakMb, viewSeconds, lookMs } = await benchReport();
    return [
      { name: `report on ${attempts} attempts`, value: seconds, unit: 's', atMost: 5 },
      { name: 'its peak memory', value: peakMb, unit: 'MB', atMost: 500 },
      ratio('view until its first answer, to that report', [viewSeconds, seconds], 's', { atMost: 1 }),
      { name: 'a later look at the unchanged run', value: lookMs, unit: 'ms' },
    ];
  },
  queue: benchQueue,
  conversation: benchConversation,
  soak: benchSoak,
};

function rowOf(figure: Figure): string[] {
  const { name, value, unit, basis = '', atMost, atLeast } = figure;
  const target = atMost === undefined ? (atLeast === undefined ? '' : `>= ${atLeast}`) : `<= ${atMost}`;
  return [name, `${Number(value.toPrecision(3))} ${unit}`, target, target && (isMet(figure) ? 'met' : 'MISSED'), basis];
}

const { values, positionals } = parseArgs({
  options: { quick: { type: 'boolean', default: false }, 'floor-share': { type: 'string', default: '1' } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !(name in PARTS));
if (unknown !== undefined) throw new Error(`expected ${Object.keys(PARTS).join(', ')}, found "${unknown}"`);

const scratch = mkdtempSync(join(tmpdir(), 'portjudge-bench-'));
try {
  await Machine.use({}, async (machine) => {
    const { version, kernel } = machine.engine;
    const hardware = `${machine.cpu.total} x ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
    console.log(`${hardware}, Linux ${kernel}, Docker ${version}, Node ${process.version}, load ${loadavg()[0]}`);
    const others = Array.from({ length: machine.cpu.total - 1 }, () => Floor.open(machine));
    const floors = await Promise.all([Floor.open(machine), ...others]);
    await withDockerWays(machine, await floors[0].binary(), scratch, async (docker) => {
      const context = {
        machine,
        floors,
        docker,
        scratch,
        isQuick: values.quick,
        floorShare: Number(values['floor-share']),
      };
      for (const [name, part] of Object.entries(PARTS)) {
        if (positionals.length > 0 && !positionals.includes(name)) continue;
        const figures = await part(context);
        console.log(`\n${table([name, 'result', 'target', '', 'from'], figures.map(rowOf))}`);
        if (!figures.every(isMet)) process.exitCode = 1;
      }
    });
  });
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
