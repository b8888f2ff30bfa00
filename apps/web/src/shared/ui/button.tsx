import type { LucideIcon } from "lucide-react";
import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { Spinner } from "./spinner.tsx";
import "./button.css";

interface ButtonProps extends ComponentProps<"button"> {
  variant?: "plain" | "primary" | "quiet" | "danger";
  small?: boolean;
  icon?: LucideIcon;
  /** Ignores clicks but, unlike `disabled`, keeps the keyboard's focus. */
  busy?: boolean;
}

export function Button(props: ButtonProps): ReactNode {
  const { variant = "plain", small, icon: Icon, busy, onClick, children, ...rest } = props;
  // A quick request is over before the second half of a double click, which must not repeat it.
  const isRepeat = ({ detail }: MouseEvent): boolean =>
    busy === true || (busy === false && detail > 1);
  return (
    <button
      type="button"
      className="button"
      data-variant={variant}
      data-small={small}
      aria-disabled={busy || undefined}
      onClick={(event) => (isRepeat(event) ? event.preventDefault() : onClick?.(event))}
      {...rest}
    >
      {busy ? <Spinner /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { label: string }): ReactNode {
  return (
    <Button
      variant="quiet"
      data-square={rest.children ? undefined : true}
      aria-label={label}
      title={label}
      {...rest}
    />
  );
}
