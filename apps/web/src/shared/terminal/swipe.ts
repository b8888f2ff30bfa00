import type { Terminal } from "@xterm/xterm";
import { arrowKey } from "./keys.ts";

/** Lets a finger do what the wheel does, which xterm.js 6.0 leaves out. Call it after `open`. */
export function scrollBySwipe(terminal: Terminal): void {
  const { element } = terminal;
  if (!element) return;
  element.style.touchAction = "pinch-zoom";
  let from = 0;
  element.addEventListener("pointerdown", ({ isPrimary, clientY }) => {
    if (isPrimary) from = clientY;
  });
  element.addEventListener("pointermove", ({ pointerType, isPrimary, clientY }) => {
    if (pointerType !== "touch" || !isPrimary) return;
    const rowHeight = element.clientHeight / terminal.rows;
    const rows = Math.trunc((from - clientY) / rowHeight);
    if (rows === 0) return;
    from -= rows * rowHeight;
    if (terminal.buffer.active.type === "normal") terminal.scrollLines(rows);
    // A program such as less has no scrollback, and scrolls itself.
    else terminal.input(arrowKey(rows < 0 ? "Up" : "Down", terminal.modes).repeat(Math.abs(rows)));
  });
}
