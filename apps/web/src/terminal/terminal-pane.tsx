import { Accessibility, Keyboard, ScrollText, SquareTerminal } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { terminalUrl } from "../api/client.ts";
import { useLab } from "../lab/lab.ts";
import { SessionStatus } from "../lab/session-status.tsx";
import { HandButton, StaffBanner } from "../live/attention.tsx";
import { Badge } from "../ui/badge.tsx";
import { IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { shortPath } from "../ui/format.ts";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { Pane } from "../ui/pane.tsx";
import { preference } from "../ui/preference.ts";
import { AWKWARD_KEYS } from "./keys.ts";
import { LastCommand } from "./last-command.tsx";
import { transcript } from "./transcript.ts";
import { useTerminal } from "./use-terminal.ts";
import "./terminal.css";

const useScreenReader = preference<boolean>("screen-reader", false);

interface TerminalPaneProps {
  onLeave(): void;
  /** Further actions for the pane's bar. */
  children: ReactNode;
}

export function TerminalPane({ onLeave, children }: TerminalPaneProps): ReactNode {
  const { session, refresh } = useLab();
  const ready = session.state === "ready";
  const [screenReader, setScreenReader] = useScreenReader();
  const [text, setText] = useState<string>();
  const { ref, terminal, status } = useTerminal({
    url: ready ? terminalUrl(session.id) : undefined,
    screenReader,
    onLeave,
    onDrop: refresh,
  });

  useEffect(() => {
    terminal?.textarea?.setAttribute("aria-describedby", "terminal-exit");
    if (ready && !document.activeElement?.matches("input, textarea, dialog *")) terminal?.focus();
  }, [terminal, ready]);

  const press = (key: string): void => {
    terminal?.input(key);
    terminal?.focus();
  };
  const actions = (
    <>
      <span role="status">
        {ready && (status === "reconnecting" || status === "closed") && (
          <Badge tone="ask">Reconnecting…</Badge>
        )}
      </span>
      <HandButton />
      <IconButton
        label="Screen reader mode"
        icon={Accessibility}
        aria-pressed={screenReader}
        onClick={() => setScreenReader(!screenReader)}
      />
      <IconButton
        label="Transcript"
        icon={ScrollText}
        onClick={() => terminal && setText(transcript(terminal))}
      />
      <Menu label="Press a key" icon={Keyboard}>
        {Object.entries(AWKWARD_KEYS).map(([name, key]) => (
          <MenuItem key={name} onSelect={() => press(key)}>
            {name}
          </MenuItem>
        ))}
      </Menu>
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
      <div className="terminal-area">
        <div ref={ref} className="terminal-screen" inert={!ready} />
        <div className="terminal-cover" role="status" hidden={ready}>
          <SessionStatus />
        </div>
      </div>
      <div className="terminal-foot row small">
        {ready && <LastCommand />}
        <span id="terminal-exit" className="muted">
          <kbd>F6</kbd> or <kbd>Shift+Tab</kbd> leaves the terminal
        </span>
      </div>
      {text !== undefined && (
        <Dialog title="Transcript" onClose={() => setText(undefined)}>
          <textarea
            className="input mono"
            aria-label="The terminal's text"
            data-default
            readOnly
            rows={18}
            value={text}
          />
        </Dialog>
      )}
    </Pane>
  );
}
