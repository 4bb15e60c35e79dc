import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Store } from "../playground/store";

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--syntax-key)" },
  { tag: tags.string, color: "var(--syntax-string)" },
  { tag: [tags.labelName, tags.typeName, tags.keyword], color: "var(--syntax-literal)" },
  { tag: [tags.punctuation, tags.meta], color: "var(--muted)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

/** How long after Escape a Tab leaves the editor. */
const leaveMilliseconds = 2000;

export function basics(store: Store): Extension {
  return [
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars({ addSpecialChars: /[\t\u00a0]/g }),
    drawSelection(),
    indentOnInput(),
    syntaxHighlighting(colours),
    EditorState.tabSize.of(2),
    placeholder("Type or paste Kubernetes YAML, or the output of kubectl."),
    keymap.of([...defaultKeymap, ...searchKeymap, ...lintKeymap, indentWithTab]),
    EditorView.domEventObservers({
      // CodeMirror lets Tab leave only after an Escape that nothing else used, and a completion still on its way uses it.
      keydown({ key }, view) {
        if (key === "Escape") view.setTabFocusMode(leaveMilliseconds);
      },
    }),
    EditorView.domEventHandlers({
      // Undo from the browser's menu, or by shaking a phone.
      beforeinput({ inputType }) {
        if (inputType !== "historyUndo" && inputType !== "historyRedo") return false;
        store.dispatch({ type: inputType === "historyUndo" ? "undo" : "redo" });
        return true;
      },
    }),
  ];
}

export function languageOf(file: string): Extension {
  return file === "commands" ? EditorView.lineWrapping : yaml();
}
