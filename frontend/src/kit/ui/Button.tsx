import type { ComponentProps } from "react";
import { Icon, type IconName } from "./Icon";
import { Text } from "./Text";
import "./button.css";

export interface ButtonProps extends ComponentProps<"button"> {
  /** Brass for the main thing to do, wax for the daring one, quiet for a link-like one. */
  variant?: "wood" | "brass" | "wax" | "quiet";
  big?: boolean;
  icon?: IconName;
}

export function Button({ variant = "wood", big, icon, className, children, ...rest }: ButtonProps) {
  const classes = ["button", `button-${variant}`, big && "button-big", className];
  return (
    <button type="button" className={classes.filter(Boolean).join(" ")} {...rest}>
      {icon && <Icon name={icon} />}
      <Text>{children}</Text>
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, "big"> {
  icon: IconName;
  label: string;
  /** A count on the corner, such as unread messages. Say it in the label too. */
  badge?: number;
}

export function IconButton({ label, badge, className = "", ...rest }: IconButtonProps) {
  return (
    <Button aria-label={label} title={label} className={`button-round ${className}`} {...rest}>
      {badge ? <span className="button-badge">{badge}</span> : null}
    </Button>
  );
}
