import type { Text } from "@codemirror/state";

/** Characters sent from each side of the word: any ordinary object, but never a whole dump. */
const reach = 30_000;

/** A word with the text around it, as the engine's `complete` and `hover` take it. */
export function cursorAt(doc: Text, from: number, to: number) {
  const start = Math.max(doc.lineAt(Math.max(from - reach, 0)).from, from - 2 * reach);
  const end = Math.min(doc.lineAt(Math.min(to + reach, doc.length)).to, to + 2 * reach);
  return { before: doc.sliceString(start, from), word: doc.sliceString(from, to), after: doc.sliceString(to, end) };
}

/** The name or quantity that touches a position. A list item's dash is not part of one. */
export function wordAt(doc: Text, position: number): { from: number; to: number } {
  const longest = 320;
  const before = /\w[\w./-]*$/.exec(doc.sliceString(Math.max(position - longest, 0), position));
  const after = /^[\w./-]*/.exec(doc.sliceString(position, position + longest));
  return { from: position - (before?.[0].length ?? 0), to: position + (after?.[0].length ?? 0) };
}
