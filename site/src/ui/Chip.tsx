import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

export type Tone = "info" | "success" | "warning" | "error";

/** A short fact. A tone never stands alone: the words or the icon must say the same. */
export function Chip({ tone, icon, children }: { tone?: Tone; icon?: IconName; children: ComponentChildren }) {
  return (
    <span class={tone ? `chip ${tone}` : "chip"}>
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}
