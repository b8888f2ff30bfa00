import { FIRST_TERMINAL, LIMITS } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { Plus, SquareTerminal, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ScreenReaderButtons } from "../../../shared/terminal/screen-reader.tsx";
import { Badge } from "../../../shared/ui/badge.tsx";
import { IconButton } from "../../../shared/ui/button.tsx";
import { Callout } from "../../../shared/ui/feedback.tsx";
import { shortPath } from "../../../shared/ui/format.ts";
import { Pane } from "../../../shared/ui/pane.tsx";
import { useLab } from "../session/lab-context.ts";
import { HandButton, StaffBanner } from "./attention.tsx";
import { KeyMenu, KeyRow } from "./key-buttons.tsx";
import { LastCommand } from "./last-command.tsx";
import { SessionStatus } from "./session-status.tsx";
import { TabList } from "./tab-list.tsx";
import { type ShownScreen, TerminalScreen } from "./terminal-screen.tsx";
import { useTabs } from "./use-tabs.ts";
import "./terminal.css";

interface TerminalPaneProps {
  onLeave(): void;
  /** Further actions for the pane's bar. */
  children: ReactNode;
}

export function TerminalPane({ onLeave, children }: TerminalPaneProps): ReactNode {
  const { session } = useLab();
  const ready = session.state === "ready";
  const { terminals, shown, show, open, close } = useTabs(session);
  const tabbed = terminals.length > 1;
  const [screen, setScreen] = useState<ShownScreen>();
  const { terminal, status } = screen ?? {};
  const change = useMutation({ mutationFn: (step: () => Promise<void>) => step() });
  const closeTab = (number: number): void => change.mutate(() => close(number));

  const actions = (
    <>
      <span role="status">
        {ready && (status === "reconnecting" || status === "closed") && (
          <Badge tone="ask">Reconnecting…</Badge>
        )}
      </span>
      <HandButton />
      {ready && (
        <IconButton
          label="New terminal"
          icon={Plus}
          aria-disabled={change.isPending || undefined}
          onClick={() => change.isPending || change.mutate(open)}
        />
      )}
      {terminal && <ScreenReaderButtons terminal={terminal} />}
      {terminal && <KeyMenu terminal={terminal} />}
      {children}
    </>
  );

  return (
    <Pane
      title="Terminal"
      icon={SquareTerminal}
      detail={!tabbed && <code>{shortPath(session.cwd)}</code>}
      actions={actions}
    >
      <StaffBanner />
      {tabbed && (
        <div className="terminal-tab-row row">
          <TabList terminals={terminals} shown={shown} show={show} onClose={closeTab} />
          <span className="muted small">Up to {LIMITS.terminals}</span>
          <IconButton
            label={`Close terminal ${shown}`}
            icon={Trash2}
            disabled={shown === FIRST_TERMINAL}
            onClick={() => closeTab(shown)}
          />
        </div>
      )}
      {change.error && <Callout tone="ask">{change.error.message}</Callout>}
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
        {terminals.map(({ number }) => (
          <TerminalScreen
            key={number}
            number={number}
            shown={number === shown}
            tabbed={tabbed}
            onLeave={onLeave}
            onShown={setScreen}
          />
        ))}
        <div className="terminal-cover" role="status" hidden={ready}>
          <SessionStatus />
        </div>
      </div>
      {ready && terminal && <KeyRow terminal={terminal} />}
    </Pane>
  );
}
