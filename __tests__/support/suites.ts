import { scratch } from './scratch.ts';

/** The smallest task that can be scored: four visible cases and two hidden ones. */
export const WORDS = ['ant', 'bee', 'cat', 'dog', 'eel', 'fox'].map((word) => ({ args: [word] }));

/** Drivers that print their first argument in capitals, and right ports of them. */
export const SHOUT = {
  python: 'import sys\nprint(sys.argv[1].upper())\n',
  c: '#include <ctype.h>\n#include <stdio.h>\nint main(int n, char **v) { for (char *c = v[1]; *c; c++) putchar(toupper(*c)); puts(""); }\n',
  javascript: 'console.log(process.argv[2].toUpperCase());\n',
  go: 'package main; import ("fmt"; "os"; "strings"); func main() { fmt.Println(strings.ToUpper(os.Args[1])) }\n',
  rust: 'fn main() { println!("{}", std::env::args().nth(1).unwrap().to_uppercase()); }\n',
};

type TaskFiles = Record<string, string | Buffer | object>;

/**
 * Writes a suite named `demo` with one library, `lib`. Each task is the files that differ from the shouting task,
 * such as `{ 'solution/main.mjs': '…' }`. Tasks that share a driver and cases share the oracle's cache.
 */
export function demoSuite(source: 'python' | 'c', tasks: Record<string, TaskFiles>, libraryFiles: TaskFiles = {}) {
  const driver = source === 'python' ? 'driver.py' : 'driver.c';
  const under = (folder: string, files: TaskFiles) =>
    Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]);
  const entries = Object.entries(tasks).flatMap(([name, files]) =>
    under(`lib/${name}`, {
      ...('driver.cpp' in files ? {} : { [driver]: SHOUT[source] }),
      'cases.jsonl': WORDS,
      ...files,
    }),
  );
  return scratch({
    'suite.json': { format: 1, name: 'demo', source, target: source === 'python' ? 'javascript' : 'rust' },
    ...Object.fromEntries([...under('lib', { 'library.json': {}, ...libraryFiles }), ...entries]),
  });
}
