import { SquareTerminal } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { terminalUrl } from "../api/client.ts";
import { useLab } from "../lab/lab.ts";
import { SessionStatus } from "../lab/session-status.tsx";
import { HandButton, StaffBanner } from "../live/attention.tsx";
import { Badge } from "../ui/badge.tsx";
import { shortPath } from "../ui/format.ts";
import { menuIsOpen } from "../ui/menu.tsx";
import { Pane } from "../ui/pane.tsx";
import { KeyMenu, KeyRow } from "./key-buttons.tsx";
import { LastCommand } from "./last-command.tsx";
import { ScreenReaderButtons } from "./screen-reader.tsx";
import { useTerminal } from "./use-terminal.ts";
import "./terminal.css";

interface TerminalPaneProps {
  onLeave(): void;
  /** Further actions for the pane's bar. */
  children: ReactNode;
}

export function TerminalPane({ onLeave, children }: TerminalPaneProps): ReactNode {
  const { session, refresh } = useLab();
  const ready = session.state === "ready";
  const { ref, terminal, status } = useTerminal({
    url: ready ? terminalUrl(session.id) : undefined,
    onLeave,
    onDrop: refresh,
  });

  useEffect(() => {
    terminal?.textarea?.setAttribute("aria-describedby", "terminal-exit");
    const isBusy = menuIsOpen() || document.activeElement?.matches("input, textarea, dialog *");
    if (ready && !isBusy) terminal?.focus();
  }, [terminal, ready]);

  const actions = (
    <>
      <span role="status">
        {ready && (status === "reconnecting" || status === "closed") && (
          <Badge tone="ask">Reconnecting…</Badge>
        )}
      </span>
      <HandButton />
      {terminal && <ScreenReaderButtons terminal={terminal} />}
      {terminal && <KeyMenu terminal={terminal} />}
      {children}
    </>
  );

  return (
    <Pane
      title="Terminal"
      icon={SquareTerminal}
      detail={<code>{shortPath(session.cwd)}</code>}
      actions={actions}
    >
      <StaffBanner />
      {/* Drawn under the terminal, but put before it, since Tab cannot get past a shell. */}
      <div className="terminal-foot row small">
        {ready && <LastCommand />}
        <span id="terminal-exit" className="muted">
          <kbd>F6</kbd> or <kbd>Shift+Tab</kbd> leaves the terminal
          <span className="visually-hidden">
            . Screen reader mode is among the buttons before it.
          </span>
        </span>
      </div>
      <div className="terminal-area">
        <div ref={ref} className="terminal-screen" inert={!ready} />
        <div className="terminal-cover" role="status" hidden={ready}>
          <SessionStatus />
        </div>
      </div>
      {ready && terminal && <KeyRow terminal={terminal} />}
    </Pane>
  );
}
