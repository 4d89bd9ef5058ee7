import { plainText } from '../../../specs/visible.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** XML that is safe as it stands. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | undefined | Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  if (content === false || content === undefined) return '';
  // XML has no way to write controls, lone surrogates, U+FFFE or U+FFFF.
  return plainText(String(content).toWellFormed()).replace(
    /[&<>"'\ufffe\uffff]/g,
    (mark) => ENTITIES[mark] ?? '\ufffd',
  );
}

/** A template in which every value is text, unless it is `Markup` itself. Attribute values must be in quotes. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + sourceOf(values[index])).join(''));
}
