import type { ComponentChildren } from "preact";

/** A table that scrolls, by keyboard too, when it is wider than its pane. Figures take class="number". */
export function Table({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling box must be reachable by keyboard
    <div class="table" tabIndex={0}>
      <table aria-label={label}>{children}</table>
    </div>
  );
}
