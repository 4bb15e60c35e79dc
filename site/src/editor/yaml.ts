// Colours and indentation for YAML, worked out a line at a time. The engine is what really reads the text; a
// second parser on the page's own thread would take a third of each keystroke.

import { indentService } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { Decoration, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const tokens = {
  comment: /(?<!\S)#.*/,
  // Quotes open a string only where a value starts, so that the one in "it's" does not.
  string: /(?<=(?:^|[-:?] |[[{,]|":) {0,200})(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')/,
  key: /(?<![^\s{,])[\w./][\w./-]{0,320}(?=:(?:\s|$))/,
  literal: /(?<=[-:] )(?:[&*!][\w!-]+|[|>][+-]?(?=\s*(?:#|$)))/,
  punctuation: /^---|(?<=^[ -]{0,200})-(?= |$)|:(?=\s|$)|[[\]{},]/,
};
const marks = Object.keys(tokens).map((kind) => Decoration.mark({ class: `yaml-${kind}` }));

const matcher = new MatchDecorator({
  regexp: new RegExp(
    Object.values(tokens)
      .map(({ source }) => `(${source})`)
      .join("|"),
    "g",
  ),
  decoration: (match) => marks[match.slice(1).findIndex((group) => group !== undefined)] ?? null,
});

const colours = ViewPlugin.define(
  (view) => ({
    marks: matcher.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = matcher.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

/** A new line starts under the key above it, or one level in when that key has no value yet. */
const indentation = indentService.of((context, position) => {
  const { from, text } = context.lineAt(position, -1);
  const above = from === position && !context.simulatedBreak ? context.lineAt(Math.max(from - 1, 0)).text : text;
  const margin = /^ *(?:- +(?=[^\s:]+:(?:\s|$)))?/.exec(above)?.[0].length ?? 0;
  return /^[^#]*:(?:\s+[|>][+-]?)?\s*(?:\s#.*)?$/.test(above) ? margin + context.unit : margin;
});

export const yaml: Extension = [
  colours,
  indentation,
  EditorState.languageData.of(() => [{ commentTokens: { line: "#" } }]),
];
