import { functionFiles, functionSuiteFile } from '../../../../runner/authoring/function/write.ts';
import { filesOf, under } from '../../../../specs/files/folder.ts';
import { scratch } from '../../../support/scratch.ts';
import { WORDS } from '../../../support/suites.ts';

export const PAD = 'def pad(text):\n    """Frames a text."""\n    return "[" + text + "]"  # DEPENDENCY BODY';

const BOX = `class Box:
    @staticmethod
    def label(text):
        """The text in capitals, framed."""
        return pad(text.upper()) + MARK  # ORIGINAL BODY`;

export const MODULE = `from .frames import pad\n\nMARK = "!"\n\n\n${BOX}\n`;

export const RIGHT = 'def label(text):\n    return pad(text.upper()) + MARK\n';

/** Writes the suite `fn` with the task `fn/shapes/label`: a static method, in a library with two copies of it. */
export function labelSuite({ module = MODULE, driver = 'print(Box.label(sys.argv[1]))' } = {}) {
  const src = filesOf({
    'shapes/__init__.py': '',
    'shapes/frames.py': `${PAD}\n`,
    'shapes/box.py': module,
    'shapes/old_box.py': module,
    'build/lib/shapes/box.py': `${module}# an older version\n`,
    'tests/test_box.py': 'assert Box.label("fox") == "[FOX]!"\n',
  });
  const slice = ['from .frames import pad', 'MARK = "!"', PAD, BOX];
  const task = functionFiles({ module: 'shapes.box', name: 'Box.label', moduleSource: module, slice });
  return scratch({
    'suite.json': functionSuiteFile({ name: 'fn' }),
    'shapes/library.json': {},
    ...Object.fromEntries([...under('shapes/src', src), ...under('shapes/label', task)]),
    'shapes/label/driver.py': `import sys\nfrom shapes.box import Box\n${driver}\n`,
    'shapes/label/cases.jsonl': WORDS,
  });
}
