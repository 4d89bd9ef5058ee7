import { type RustLayout, rustLayout } from '../../../../runner/targets/rust/layout.ts';
import { inlinePort, type Sources } from '../../../support/inline-port.ts';

const PACKAGE = '[package]\nname = "a"\n';
const usual: RustLayout = { tool: 'cargo', bin: 'a', root: 'src/main.rs' };

test.each<[Sources, RustLayout | undefined]>([
  [{ 'lib.rs': '' }, undefined],
  [{ 'main.rs': '' }, { tool: 'rustc', root: 'main.rs' }],
  [
    { 'Cargo.toml': PACKAGE, 'main.rs': '' },
    { tool: 'rustc', root: 'main.rs' },
  ],
  [{ 'Cargo.toml': `\uFEFF${PACKAGE}`, 'src/main.rs': '', 'src/bin/b.rs': '' }, usual],
  [{ 'Cargo.toml': '-> real.toml', 'real.toml': PACKAGE, src: '-> code', 'code/main.rs': '' }, usual],
  [
    { 'Cargo.toml': `${PACKAGE}default-run = "b"`, 'src/main.rs': '', 'src/bin/b.rs': '' },
    { tool: 'cargo', bin: 'b', root: 'src/bin/b.rs' },
  ],
  [
    { 'Cargo.toml': `${PACKAGE}[[bin]]\nname = "a"\npath = "./x.rs"`, 'x.rs': '', 'src/main.rs': '' },
    { ...usual, root: 'x.rs' },
  ],
  [{ 'Cargo.toml': 'package = 1\nbin = [1, { name = 2 }]' }, { tool: 'cargo' }],
  [{ 'Cargo.toml': '[package' }, { tool: 'cargo' }],
])('%j', (sources, expected) => {
  expect(rustLayout(inlinePort(sources))).toEqual(expected);
});
