import type { Terminal } from "@xterm/xterm";
import { type ReactNode, useEffect } from "react";
import { terminalUrl } from "../../../shared/api/client.ts";
import type { LinkStatus } from "../../../shared/terminal/link.ts";
import { menuIsOpen } from "../../../shared/ui/menu.tsx";
import { useLab } from "../session/lab-context.ts";
import { panelId, tabId } from "./tab-list.tsx";
import { useTerminal } from "./use-terminal.ts";

export interface ShownScreen {
  terminal: Terminal | undefined;
  status: LinkStatus;
}

interface TerminalScreenProps {
  number: number;
  shown: boolean;
  /** Whether there are tabs, of which this is one. */
  tabbed: boolean;
  onLeave(): void;
  onShown(screen: ShownScreen): void;
}

/** One terminal. It stays connected while it is hidden, and so keeps its scrollback. */
export function TerminalScreen(props: TerminalScreenProps): ReactNode {
  const { number, shown, tabbed, onLeave, onShown } = props;
  const { session, refresh } = useLab();
  const ready = session.state === "ready";
  const { ref, terminal, status } = useTerminal({
    url: ready ? terminalUrl(session.id, number) : undefined,
    shown,
    onLeave,
    onDrop: refresh,
  });

  useEffect(() => {
    if (shown) onShown({ terminal, status });
  }, [shown, terminal, status, onShown]);

  useEffect(() => {
    terminal?.textarea?.setAttribute("aria-describedby", "terminal-exit");
    const busy = "input, textarea:not(.xterm-helper-textarea), dialog *, [role=tab]";
    const isBusy = menuIsOpen() || document.activeElement?.matches(busy);
    if (ready && shown && !isBusy) terminal?.focus();
  }, [terminal, ready, shown]);

  // Closing the last tab removes the focused element, so the focus must be moved.
  useEffect(() => {
    if (!tabbed && document.activeElement === document.body) terminal?.focus();
  }, [terminal, tabbed]);

  const panel = tabbed && { role: "tabpanel", "aria-labelledby": tabId(number) };
  return (
    <div
      ref={ref}
      id={panelId(number)}
      className="terminal-screen"
      inert={!ready || !shown}
      {...panel}
    />
  );
}
