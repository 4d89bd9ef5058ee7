import { qualityOf } from '../../../../runner/judge/diagnosis/quality.ts';
import { portGraph } from '../../../../runner/judge/audit/read-graph.ts';
import { TARGETS } from '../../../../runner/targets/registry.ts';
import { inlinePort } from '../../../support/inline-port.ts';

test('JavaScript', async () => {
  const port = inlinePort({
    'main.mjs': "import './a.mjs';\nimport './c.mjs';\n",
    'a.mjs': "import './b.mjs';",
    'b.mjs': "import './a.mjs'; import './c.mjs';",
    'c.mjs': "import './d.mjs';",
    'd.mjs': "import './e.mjs';",
    'e.mjs': "import './c.mjs';",
    'scratch.js': '',
    'notes.md': 'a\n',
  });
  const quality = qualityOf(await portGraph(port, TARGETS.javascript));
  expect(quality).toEqual({ files: 7, lines: 7, unreachableModules: 1, importCycles: 2, unsafeBlocks: 0 });
});

test('Rust', async () => {
  const port = inlinePort({
    'main.rs':
      'mod a; mod b; mod c;\nstruct T; // unsafe {}\nunsafe fn f() { unsafe { println!("{}", unsafe { 1 }) } }',
    'a.rs': 'use crate::b::B; pub struct A;',
    'b.rs': 'pub struct B(super::a::A);',
    'c.rs': 'use super::T;',
    'old.rs': 'fn f() { unsafe {} }',
    'target/package/a.rs': '',
  });
  const quality = qualityOf(await portGraph(port, TARGETS.rust));
  expect(quality).toEqual({ files: 5, lines: 7, unreachableModules: 1, importCycles: 1, unsafeBlocks: 2 });
});
