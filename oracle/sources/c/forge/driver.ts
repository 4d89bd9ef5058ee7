import { type CParameter, isText, SINK_BYTES } from './parameters.ts';
import type { CCallable, CType } from './survey.ts';

const HEADERS = ['math.h', 'stdbool.h', 'stddef.h', 'stdint.h', 'stdio.h', 'stdlib.h', 'string.h'];

/**
 * C functions for drivers, each of which gets only those that it calls. A buffer is exactly as long as its content, so
 * that a sanitizer sees an overrun.
 */
const ROUTINES = {
  read_hex: `static void *read_hex(const char *text, size_t *size, size_t padding) {
    *size = strlen(text) / 2;
    unsigned char *bytes = calloc(*size + padding, 1);
    for (size_t i = 0; i < *size; i++) sscanf(text + 2 * i, "%2hhx", &bytes[i]);
    return bytes;
}`,
  count_items: `static size_t count_items(const char *text) {
    size_t count = *text != 0;
    for (; *text; text++) count += *text == ',';
    return count;
}`,
  print_hex: `static void print_hex(const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) printf("%02x", ((const unsigned char *)bytes)[i]);
    putchar('\\n');
}`,
  used_bytes: `static size_t used_bytes(const void *bytes, size_t size) {
    while (size > 0 && ((const char *)bytes)[size - 1] == 0) size--;
    return size;
}`,
  print_text: `static void print_text(const void *text) {
    if (text) printf("[%s]\\n", (const char *)text);
    else puts("null");
}`,
  print_real: `static void print_real(double value) {
    if (isnan(value)) puts("nan");
    else printf("%.6f\\n", value);
}`,
};

function spelled(type: CType): string {
  if (type.kind === 'enum') return 'int';
  return type.kind === 'void' ? 'unsigned char' : type.spelling;
}

function isUnsigned(type: CType): boolean {
  return type.kind === 'integer' && !type.isSigned;
}

function parsing(type: CType, text: string, end = 'NULL'): string {
  if (type.kind === 'float') return `strtod(${text}, ${end})`;
  return `${isUnsigned(type) ? 'strtoull' : 'strtoll'}(${text}, ${end}, 10)`;
}

function printing(type: CType, value: string): string {
  if (type.kind === 'pointer') return `print_text(${value});`;
  if (type.kind === 'float') return `print_real(${value});`;
  return isUnsigned(type)
    ? `printf("%llu\\n", (unsigned long long)${value});`
    : `printf("%lld\\n", (long long)${value});`;
}

/** The statements before the call, the argument, and the statement after it. */
function codeOf(
  { name, role, type, start = 0 }: CParameter,
  text: string,
  previous: string,
): [string[], string, string] {
  const [own, size, element] = [`p_${name}`, `size_${name}`, spelled(type)];
  switch (role) {
    case 'number':
    case 'capacity':
      return [[`${element} ${own} = ${parsing(type, text)};`], own, ''];
    case 'length':
      return [[], `size_${previous}`, ''];
    case 'text':
      return [[`void *${own} = strdup(${text});`], own, `print_text(${own});`];
    case 'buffer': {
      const reading = `void *${own} = read_hex(${text}, &${size}, ${Number(isText(type))});`;
      return [[`size_t ${size};`, reading], own, `print_hex(${own}, ${size});`];
    }
    case 'array': {
      const each = `for (size_t i = 0; i < ${size}; i++)`;
      const before = [
        `size_t ${size} = count_items(${text});`,
        `${element} *${own} = malloc(${size} * sizeof *${own});`,
        `${each} ${own}[i] = ${parsing(type, `${text} + (i > 0)`, `&${text}`)};`,
      ];
      return [before, own, `${each} ${printing(type, `${own}[i]`)}`];
    }
    case 'out':
      return [[`${element} ${own} = ${start};`], `(void *)&${own}`, printing(type, own)];
    case 'sink': {
      const after = isText(type) ? `print_text(${own});` : `print_hex(${own}, used_bytes(${own}, ${SINK_BYTES}));`;
      return [[`void *${own} = calloc(${SINK_BYTES}, 1);`], own, after];
    }
  }
}

/** `include` is the header as a driver names it. Without one, the driver declares the function itself. */
export function cDriver(callable: CCallable, parameters: CParameter[], include?: string): string {
  const { name, returns } = callable;
  const read = parameters.filter(({ shape }) => shape);
  const parts = parameters.map((parameter, index) =>
    codeOf(parameter, `argv[${read.indexOf(parameter) + 1}]`, parameters[index - 1]?.name ?? ''),
  );
  const call = `${name}(${parts.map(([, argument]) => argument).join(', ')})`;
  const body = [
    `if (argc != ${read.length + 1}) return 2;`,
    ...parts.flatMap(([before]) => before),
    returns.kind === 'void' ? `${call};` : printing(returns, call),
    ...parts.flatMap(([, , after], index) => (parameters[index]?.isWritten ? [after] : [])),
    'return 0;',
  ].map((line) => `    ${line}`);
  const declared = (type: CType): string =>
    type.kind === 'pointer' ? `${type.to.isConst ? 'const ' : ''}${spelled(type.to)} *` : spelled(type);
  const result = returns.kind === 'void' ? 'void' : declared(returns);
  const prototype = `${result} ${name}(${callable.parameters.map(({ type }) => declared(type)).join(', ')});`;
  return `${[
    HEADERS.map((header) => `#include <${header}>`).join('\n'),
    include === undefined ? prototype : `#include ${include}`,
    ...Object.entries(ROUTINES).flatMap(([routine, code]) => (body.join().includes(`${routine}(`) ? [code] : [])),
    ['int main(int argc, char **argv) {', ...body, '}'].join('\n'),
  ].join('\n\n')}\n`;
}
