import { jsonIn } from '../../../specs/json-values.ts';
import type { Place, PortGraph } from '../graph.ts';
import { ownFile } from '../places.ts';
import { quoted } from '../quoted.ts';
import { listOf, stringOf, type Table, tableOf } from '../table.ts';

export interface BuildError extends Partial<Place> {
  code: string;
  message: string;
  /** The label of its span, and the compiler's help. */
  notes: string[];
}

/** A line of plain text is given as a message with only its rendered form. A log that was cut ends in half a line. */
export function parseLine(line: string): Table {
  return line.startsWith('{') ? tableOf(jsonIn(line)) : { rendered: `${line}\n` };
}

/** An error inside a macro of the standard library is placed at the port's call of it. */
function placeOf(graph: PortGraph, primary: Table): Partial<Place> {
  for (let span = primary; span.file_name !== undefined; span = tableOf(tableOf(span.expansion).span)) {
    const file = ownFile(graph, stringOf(span.file_name) ?? '');
    if (file !== undefined) return { file, line: typeof span.line_start === 'number' ? span.line_start : undefined };
  }
  return {};
}

function helpOf({ level, message, spans }: Table): string[] {
  if (level !== 'help' || typeof message !== 'string') return [];
  const replacement = stringOf(tableOf(listOf(spans)[0]).suggested_replacement)?.trim();
  return [replacement ? `${message}: ${quoted(replacement)}` : message];
}

/** The errors among rustc's or Cargo's JSON lines. Any other line is passed over. */
export function errorsIn(graph: PortGraph, log: string): BuildError[] {
  return log.split('\n').flatMap((line) => {
    const record = parseLine(line);
    const { level, code, message, spans, children } = record.reason ? tableOf(record.message) : record;
    if (level !== 'error' || typeof message !== 'string' || message.startsWith('aborting due to')) return [];
    const span =
      listOf(spans)
        .map(tableOf)
        .find((entry) => entry.is_primary) ?? {};
    const notes = [stringOf(span.label) ?? [], ...listOf(children).map(tableOf).map(helpOf)].flat();
    return [{ code: stringOf(tableOf(code).code) ?? '', message, notes, ...placeOf(graph, span) }];
  });
}
