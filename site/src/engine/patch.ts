// What an edit changed, so that a keystroke in a large file sends a line rather than the file.

/** A file's new text: `head` lines of the old one, then `text`, then the old one from its `tail`-th last line break. */
export interface Patch {
  head: number;
  text: string;
  tail: number;
}

/** How many characters two texts share at their start, and of the rest at their end. */
export function sharedEnds(old: string, next: string): { start: number; end: number } {
  const shorter = Math.min(old.length, next.length);
  const start = longest(shorter, (from, to) => old.slice(from, to) === next.slice(from, to));
  const fromEnd = (text: string, from: number, to: number) => text.slice(text.length - to, text.length - from);
  const end = longest(shorter - start, (from, to) => fromEnd(old, from, to) === fromEnd(next, from, to));
  return { start, end };
}

/** Comparing whole stretches is many times quicker than comparing characters. */
function longest(most: number, alike: (from: number, to: number) => boolean): number {
  let length = 0;
  for (const stride of [4096, 64, 1])
    while (length + stride <= most && alike(length, length + stride)) length += stride;
  return length;
}

export function patchOf(old: string, next: string): Patch {
  const { start, end } = sharedEnds(old, next);
  const from = start === 0 ? 0 : next.lastIndexOf("\n", start - 1) + 1;
  const lineEnd = next.indexOf("\n", next.length - end);
  const to = lineEnd < 0 ? next.length : lineEnd;
  return { head: lineBreaks(next, 0, from), text: next.slice(from, to), tail: lineBreaks(next, to, next.length) };
}

function lineBreaks(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = text.indexOf("\n", from); at >= 0 && at < to; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
