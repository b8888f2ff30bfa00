import type { LucideIcon } from "lucide-react";
import { type ReactNode, useId, useRef } from "react";
import { IconButton } from "./button.tsx";
import "./overlay.css";

interface MenuProps {
  label: string;
  icon: LucideIcon;
  /** Shown beside the icon. `label` should contain it, for those who speak their commands. */
  text?: string;
  children: ReactNode;
}

/** A button that opens a short list of actions. The browser handles Escape and clicks outside. */
export function Menu({ label, icon, text, children }: MenuProps): ReactNode {
  const id = useId();
  const trigger = useRef<HTMLButtonElement>(null);
  const place = (list: HTMLElement): void => {
    const anchor = trigger.current?.getBoundingClientRect();
    if (!anchor) return;
    list.style.top = `${anchor.bottom + 4}px`;
    list.style.right = `${Math.max(8, window.innerWidth - anchor.right)}px`;
  };
  return (
    <>
      <IconButton label={label} icon={icon} ref={trigger} popoverTarget={id}>
        {text}
      </IconButton>
      <div
        id={id}
        popover="auto"
        className="menu"
        onBeforeToggle={(event) => place(event.currentTarget)}
      >
        {children}
      </div>
    </>
  );
}

interface MenuItemProps {
  icon?: LucideIcon;
  onSelect(): void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, onSelect, children }: MenuItemProps): ReactNode {
  return (
    <button
      type="button"
      className="row"
      onClick={(event) => {
        event.currentTarget.closest<HTMLElement>("[popover]")?.hidePopover();
        onSelect();
      }}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}
