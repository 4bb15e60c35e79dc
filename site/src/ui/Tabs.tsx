import type { ComponentChildren } from "preact";

export interface TabsProps {
  label: string;
  tabs: readonly { id: string; label: ComponentChildren }[];
  current: string;
  onSelect(id: string): void;
}

/** A row of tabs. The arrow keys move between them, so the row is one stop for the Tab key. */
export function Tabs({ label, tabs, current, onSelect }: TabsProps) {
  const onKeyDown = (event: KeyboardEvent) => {
    const at = tabs.findIndex(({ id }) => id === current);
    const moves: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const move = moves[event.key];
    if (move === undefined) return;
    event.preventDefault();
    const index = (move + tabs.length) % tabs.length;
    const row = event.currentTarget as HTMLElement;
    row.querySelectorAll("button")[index]?.focus();
    onSelect(tabs[index]?.id ?? current);
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map((tab) => (
        <button
          key={tab.id}
          type="button"
          role="tab"
          aria-selected={tab.id === current}
          tabIndex={tab.id === current ? 0 : -1}
          onClick={() => onSelect(tab.id)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
