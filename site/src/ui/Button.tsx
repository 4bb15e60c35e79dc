import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./Icon";

export interface ButtonProps extends Omit<JSX.IntrinsicElements["button"], "icon" | "label" | "class" | "ref"> {
  variant?: "plain" | "primary" | "quiet" | "link" | undefined;
  small?: boolean | undefined;
  icon?: IconName | undefined;
  /** The name and tooltip of a button that shows only its icon. */
  label?: string | undefined;
  class?: string | undefined;
  children?: ComponentChildren;
}

export function Button({ variant = "plain", small, icon, label, class: extra, children, ...rest }: ButtonProps) {
  const classes = ["button", variant, small && "small", !children && "icon-only", extra];
  return (
    <button type="button" class={classes.filter(Boolean).join(" ")} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
