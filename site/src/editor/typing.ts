import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/**
 * Enters a plain key's character directly. CodeMirror would let the browser edit the page and then read the change
 * back, and the engine would wait for both. Composed, dictated and corrected text still takes that way.
 */
export function directTyping(): Extension {
  let pressed: string | undefined;
  return [
    EditorView.domEventObservers({
      keydown({ key }) {
        pressed = key;
      },
    }),
    EditorView.domEventHandlers({
      beforeinput({ inputType, data, cancelable, isComposing }, view) {
        const plain = inputType === "insertText" && data === pressed && cancelable && !isComposing;
        pressed = undefined;
        if (!plain || view.state.readOnly) return false;
        view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
        return true;
      },
    }),
  ];
}
