import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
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
  return (
    <button
      type="button"
      className="button"
      data-variant={variant}
      data-small={small}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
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
