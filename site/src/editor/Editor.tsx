import { useLayoutEffect, useRef } from "preact/hooks";
import { usePlayground } from "../playground/context";
import { textOf } from "../playground/state";
import { attachEditor } from "./attach";

export function Editor() {
  const playground = usePlayground();
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (ref.current ? attachEditor(ref.current, playground) : undefined), [playground]);
  // The prerendered page has no editor yet, and shows the text in its place.
  const { scenario, file } = playground.store.get();
  return (
    <div class="editor" ref={ref}>
      {typeof document === "undefined" && <pre class="editor-preview">{textOf(scenario, file)}</pre>}
    </div>
  );
}
