import type { Terminal } from "@xterm/xterm";
import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import { type LinkStatus, TerminalLink } from "../../../shared/terminal/link.ts";
import { PALETTES } from "../../../shared/terminal/palette.ts";
import { useTheme } from "../../../shared/ui/theme.ts";
import { openScreen } from "./screen.ts";

interface TerminalOptions {
  /** The WebSocket to connect to, while there is a shell behind it. */
  url: string | undefined;
  /** Whether its tab is the one in view. */
  shown: boolean;
  onLeave(): void;
  /** The connection ended, which may mean that the session has changed. */
  onDrop(): void;
}

interface LiveTerminal {
  /** For the element that the terminal fills. */
  ref: RefObject<HTMLDivElement | null>;
  terminal: Terminal | undefined;
  status: LinkStatus;
}

const REOPEN_MS = 2_000;

export function useTerminal({ url, shown, ...handlers }: TerminalOptions): LiveTerminal {
  const ref = useRef<HTMLDivElement>(null);
  const [terminal, setTerminal] = useState<Terminal>();
  const [status, setStatus] = useState<LinkStatus>("connecting");
  const linked = useRef<TerminalLink>(undefined);
  const { theme } = useTheme();
  const onLeave = useEffectEvent(handlers.onLeave);
  const onDrop = useEffectEvent(handlers.onDrop);

  useEffect(() => {
    const life = new AbortController();
    if (ref.current) setTerminal(openScreen(ref.current, life.signal, () => onLeave()));
    return () => life.abort();
  }, []);

  useEffect(() => {
    if (terminal) terminal.options.theme = PALETTES[theme];
  }, [terminal, theme]);

  useEffect(() => {
    if (!terminal || !url) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const onStatus = (now: LinkStatus): void => {
      setStatus(now);
      if (now === "reconnecting" || now === "closed") onDrop();
      // If `url` outlasts the wait, the session was woken again before this page saw it stop.
      if (now === "closed") timer = setTimeout(() => link.connect(), REOPEN_MS);
    };
    const link = new TerminalLink(url, terminal, onStatus);
    // Two windows share one shell, whose size should be that of the window in use.
    const claim = (): void => {
      link.sendSize();
      link.sendFocus();
    };
    linked.current = link;
    terminal.textarea?.addEventListener("focus", claim);
    return () => {
      clearTimeout(timer);
      terminal.textarea?.removeEventListener("focus", claim);
      link.close();
    };
  }, [terminal, url]);

  useEffect(() => {
    if (shown && status === "connected") linked.current?.sendFocus();
  }, [shown, status]);

  return { ref, terminal, status };
}
