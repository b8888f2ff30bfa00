import type { LucideIcon } from "lucide-react";
import { type FocusEvent, type ReactNode, useId, useRef, useState } from "react";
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
  // A long list has a menu in each row, and few are ever opened.
  const [wasOpened, setWasOpened] = useState(false);
  const place = (list: HTMLElement): void => {
    const anchor = trigger.current?.getBoundingClientRect();
    if (!anchor) return;
    const [above, below] = [anchor.top, window.innerHeight - anchor.bottom];
    // It opens towards the side with more room, so that a table's last row has a whole menu.
    list.style.top = below >= above ? `${anchor.bottom + 4}px` : "";
    list.style.bottom = below >= above ? "" : `${window.innerHeight - anchor.top + 4}px`;
    list.style.maxHeight = `${Math.max(above, below) - 12}px`;
    const onLeft = anchor.right < window.innerWidth / 2;
    list.style.left = onLeft ? `${anchor.left}px` : "";
    list.style.right = onLeft ? "" : `${Math.max(8, window.innerWidth - anchor.right)}px`;
  };
  // Left open, it would cover whatever Tab moves on to.
  const closeIfLeft = ({ relatedTarget: next }: FocusEvent): void => {
    const list = document.getElementById(id);
    if (next && next !== trigger.current && !list?.contains(next)) list?.hidePopover();
  };
  return (
    <>
      <IconButton label={label} icon={icon} ref={trigger} popoverTarget={id} onBlur={closeIfLeft}>
        {text && <span className="fill">{text}</span>}
      </IconButton>
      <fieldset
        id={id}
        popover="auto"
        className="menu"
        onBeforeToggle={(event) => {
          setWasOpened(true);
          place(event.currentTarget);
        }}
        onBlur={closeIfLeft}
      >
        {wasOpened && children}
      </fieldset>
    </>
  );
}

/** A menu closes when the focus leaves it, so what loads meanwhile must not take the focus. */
export function menuIsOpen(): boolean {
  return document.querySelector(".menu:popover-open") !== null;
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
