import { FIRST_TERMINAL } from "@shellyard/protocol";
import { X } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { shortPath } from "../../../shared/ui/format.ts";
import { focusTerminal } from "../session/focus.ts";
import type { Tabs } from "./use-tabs.ts";

export const tabId = (number: number): string => `terminal-tab-${number}`;
export const panelId = (number: number): string => `terminal-panel-${number}`;

interface TabListProps extends Pick<Tabs, "terminals" | "shown" | "show"> {
  onClose(number: number): void;
}

/** One stop for the Tab key. Arrows, Home and End switch, Enter goes to the shell, Delete closes. */
export function TabList({ terminals, shown, show, onClose }: TabListProps): ReactNode {
  const turnTo = (index: number): void => {
    const { number = shown } = terminals.at(index % terminals.length) ?? {};
    show(number);
    document.getElementById(tabId(number))?.focus();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const index = terminals.findIndex(({ number }) => number === shown);
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) turnTo(next);
    else if (event.key === "Delete" && shown !== FIRST_TERMINAL) {
      turnTo(index - 1);
      onClose(shown);
    } else return;
    event.preventDefault();
  };

  return (
    <div className="terminal-tabs" role="tablist" aria-label="Terminals" onKeyDown={onKeyDown}>
      {terminals.map(({ number, cwd }) => (
        <button
          key={number}
          type="button"
          role="tab"
          id={tabId(number)}
          aria-controls={panelId(number)}
          aria-selected={number === shown}
          aria-keyshortcuts={number === FIRST_TERMINAL ? undefined : "Delete"}
          tabIndex={number === shown ? 0 : -1}
          onClick={() => {
            show(number);
            requestAnimationFrame(focusTerminal);
          }}
        >
          <b>
            <span className="visually-hidden">Terminal </span>
            {number}
          </b>
          <code>{shortPath(cwd)}</code>
          {/* For the mouse. A tab cannot hold a button, so the keyboard has Delete. */}
          {number !== FIRST_TERMINAL && (
            <X
              className="terminal-tab-close"
              onClick={(event) => {
                event.stopPropagation();
                onClose(number);
              }}
            />
          )}
        </button>
      ))}
    </div>
  );
}
