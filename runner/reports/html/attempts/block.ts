/** A line of a diff: `-` expected, `+` actual, a space for both, `@` for a note. */
export type DiffLine = [mark: '-' | '+' | ' ' | '@', text: string];

/** One titled piece of an attempt's view. The page's script shows all of it as text. */
export interface Block {
  title: string;
  text?: string;
  diff?: DiffLine[];
  /** A sentence, where `text` is code or output. */
  note?: string;
}

/** By the name of the tab. */
export type Detail = Record<string, Block[]>;
