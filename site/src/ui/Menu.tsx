import type { ComponentChildren } from "preact";

/** A column of MenuItems, for a Popover. The arrow keys move through them as well as Tab. */
export function Menu({ children }: { children: ComponentChildren }) {
  const onKeyDown = (event: KeyboardEvent) => {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!move) return;
    event.preventDefault();
    const items = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>(".menu-item")];
    items.at((items.indexOf(event.target as HTMLElement) + move) % items.length)?.focus();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys belong to the buttons inside
    <div class="menu" onKeyDown={onKeyDown}>
      {children}
    </div>
  );
}

export interface MenuItemProps {
  detail?: ComponentChildren;
  /** Makes the item a switch. */
  checked?: boolean | undefined;
  onClick(): void;
  children: ComponentChildren;
}

export function MenuItem({ detail, checked, onClick, children }: MenuItemProps) {
  return (
    <button type="button" class="menu-item" aria-pressed={checked} onClick={onClick}>
      <span class="menu-text">
        {children}
        {detail && <small>{detail}</small>}
      </span>
      {checked !== undefined && <span class="switch" />}
    </button>
  );
}
