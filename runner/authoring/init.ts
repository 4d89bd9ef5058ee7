import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { parse } from 'yaml';
import { InputError } from '../../specs/errors.ts';
import { isFolder, readFolder, writeAtomically } from '../../specs/files/folder.ts';
import { formatJson } from '../../specs/files/json.ts';
import { requireOutFolder } from '../../specs/files/output.ts';
import { packagePath } from '../../specs/package.ts';

export interface InitOptions {
  kind: 'suite' | 'agent' | 'models' | 'sweep';
  /** A suite's folder, or the file to write. An agent's program is written beside its file. */
  path: string;
}

export interface InitResult {
  files: string[];
  /** The words of a command that uses what was written. */
  next: string[];
}

type Template = (path: string, name: string) => { files: [string, string][]; next: string[] };

function example(path: string): string {
  return readFileSync(packagePath('examples', path), 'utf8');
}

/** A file whose name ends in `.json` is read as JSON, so it cannot keep the comments. */
function settings(path: string, yaml: string): [string, string] {
  return [path, extname(path) === '.json' ? formatJson(parse(yaml)) : yaml];
}

const TEMPLATES: Record<InitOptions['kind'], Template> = {
  suite: (path, name) => ({
    files: [...readFolder(packagePath('examples/suite'))].map(([file, data]) => {
      const text = data.toString();
      return [join(path, file), file === 'suite.json' ? formatJson({ ...(JSON.parse(text) as object), name }) : text];
    }),
    next: ['run', path, '--agent', 'reference', '--out', `runs/${name}-reference`],
  }),
  agent(path, name) {
    const yaml = example('agent/agent.yaml')
      .replace(/^#.*\n/, '')
      .replaceAll('tiny', name);
    return {
      files: [
        settings(path, yaml.replace(`name: ${name}`, `name: '${name}'`)),
        [join(dirname(path), `${name}.py`), example('agent/tiny.py')],
      ],
      next: ['run', 'py2js', '--sample', '3', '--agent', path, '--model', 'openai/NAME', '--out', `runs/${name}`],
    };
  },
  models: (path) => ({
    files: [settings(path, example('models.yaml'))],
    next: ['run', 'py2js', '--agent', 'bash', '--models', path, '--model', 'sonnet', '--max-cost', '1', '--dry-run'],
  }),
  sweep: (path, name) => ({
    files: [settings(path, example('first-sweep.yaml'))],
    next: ['sweep', path, '--out', `runs/${name}`],
  }),
};

/** Writes a small suite, agent file, file of model profiles or sweep that works as it is. It replaces nothing. */
export async function init({ kind, path }: InitOptions): Promise<InitResult> {
  if (!Object.hasOwn(TEMPLATES, kind)) throw new InputError(`expected suite, agent, models or sweep, found "${kind}"`);
  const stem = basename(resolve(path), kind === 'suite' ? '' : extname(path));
  const { files, next } = TEMPLATES[kind](path, stem.replace(/[^\w-]+/g, '-').replace(/^[-_]+/, '') || kind);
  const isEmptyFolder = kind === 'suite' && isFolder(path) && readdirSync(path).every((name) => name.startsWith('.'));
  const wanted = [...(isEmptyFolder ? [] : [path]), ...files.map(([file]) => file)];
  requireOutFolder(kind === 'suite' ? path : dirname(path), { isSuite: true });
  const taken = wanted.find((file) => lstatSync(file, { throwIfNoEntry: false }));
  if (taken !== undefined) throw new InputError([{ file: taken, message: 'exists already; choose another path' }]);
  for (const [file, text] of files) await writeAtomically(file, text);
  return { files: files.map(([file]) => file), next };
}
