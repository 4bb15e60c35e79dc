import { EditorState, type Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Playground } from "../playground/context";
import { receivePaste, refuseSize } from "./receive";
import { hasNodes, isFromCluster } from "./recognise";

/** A whole scenario, or whole objects from a cluster, are not put at the cursor, which may be inside another object. */
export function pasteHandling(playground: Playground): Extension {
  const { store } = playground;
  return [
    EditorView.domEventHandlers({
      paste({ clipboardData }, { state }) {
        const text = clipboardData?.getData("text/plain") ?? "";
        if (refuseSize(playground, text.length)) return true;
        const { from, to } = state.selection.main;
        const replacesAll = to - from === state.doc.length && !state.readOnly;
        const takesPlace = replacesAll && (!hasNodes(text) || isFromCluster(state.doc.toString()));
        const isWhole = isFromCluster(text) && /\bkind"?:|\bName:/.test(text);
        if (!/^-- \S.* --\s*$/m.test(text) && (!isWhole || takesPlace)) return false;
        receivePaste(playground, text);
        return true;
      },
      // The drop zone opens a file; the editor would insert its text.
      drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
    }),
    // However else a cluster's text gets in, it is marked before the editor writes it to the store.
    EditorState.transactionExtender.of((transaction) => {
      if (!transaction.isUserEvent("input") || store.get().realCluster) return null;
      transaction.changes.iterChanges((_from, _to, _start, _end, inserted) => {
        if (isFromCluster(inserted.toString())) store.dispatch({ type: "set", realCluster: true });
      });
      return null;
    }),
  ];
}
