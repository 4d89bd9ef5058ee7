/** No port can be asked to match what undefined behaviour happens to give. */
export const SANITIZERS = [
  '-O0',
  '-w',
  '-fsanitize=address,undefined,float-cast-overflow',
  '-fno-sanitize-recover=all',
];
export const SANITIZER_ENV = { ASAN_OPTIONS: 'detect_leaks=0:symbolize=0', UBSAN_OPTIONS: 'symbolize=0' };

/** The files that gcc compiles, as against those that they include. */
export function compiledFiles(paths: string[]): string[] {
  return paths.filter((path) => /\.(c|cc|cpp|cxx)$/.test(path));
}
