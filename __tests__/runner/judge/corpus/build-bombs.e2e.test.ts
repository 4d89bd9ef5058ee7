import { BUILD_LIMITS } from '../../../../runner/targets/compile.ts';
import { buildRust } from '../../../../runner/targets/rust/build.ts';
import { inlinePort } from '../../../support/inline-port.ts';
import { sharedMachine } from '../../../support/machine.ts';

const machine = sharedMachine();

const ENDLESS = '#![allow(long_running_const_eval)]\nconst A: u8 = loop {};\nfn main() { println!("{A}") }';
const HUGE = 'static A: [u8; 1 << 33] = [1; 1 << 33];\nfn main() { println!("{}", A[std::env::args().count()]) }';
const byCargo = (source: string) => ({
  'Cargo.toml': '[package]\nname = "a"\nedition = "2021"',
  'src/main.rs': source,
});

// The product's own build, with limits that are sooner reached.
test.each([
  ['rustc', 'CPU time', { 'main.rs': ENDLESS }, { cpuSeconds: 0.5 }],
  ['cargo', 'CPU time', byCargo(ENDLESS), { cpuSeconds: 0.5 }],
  ['cargo', 'wall time', byCargo(ENDLESS), { wallSeconds: 0.5 }],
  ['cargo', 'memory', byCargo(HUGE), { memoryMb: 256 }],
])('a bomb for %s is stopped at the %s limit', async (_, limit, sources, limits) => {
  const build = await buildRust(inlinePort(sources), machine(), 'bomb', { ...BUILD_LIMITS, ...limits });
  expect(build.product).toBeUndefined();
  expect(build.log).toContain(`the build was stopped: ${limit} limit`);
});
