import type { ComponentChildren } from "preact";
import type { Tone } from "./Chip";
import { Icon } from "./Icon";

export interface NoticeProps {
  tone?: Tone;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Notice({ tone = "info", actions, children }: NoticeProps) {
  return (
    <div class={`notice ${tone}`}>
      <Icon name={tone} />
      <div class="notice-text">{children}</div>
      {actions && <div class="notice-actions">{actions}</div>}
    </div>
  );
}
