import { matchShellWidths } from "@shellyard/protocol";
import { type ITerminalOptions, Terminal } from "@xterm/xterm";
import { scrollBySwipe } from "./swipe.ts";
import "@xterm/xterm/css/xterm.css";

/** Draws a terminal in `element`, with all that a student's own and a watcher's have in common. */
export function openXterm(element: HTMLElement, options: ITerminalOptions): Terminal {
  const terminal = new Terminal({
    fontFamily: getComputedStyle(element).getPropertyValue("--mono"),
    lineHeight: 1.2,
    minimumContrastRatio: 4.5,
    scrollback: 5_000,
    // For `terminal.unicode`.
    allowProposedApi: true,
    ...options,
  });
  matchShellWidths(terminal.unicode);
  terminal.open(element);
  scrollBySwipe(terminal);
  return terminal;
}
