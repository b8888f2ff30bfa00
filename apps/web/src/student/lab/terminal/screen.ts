import { LIMITS } from "@shellyard/protocol";
import { FitAddon } from "@xterm/addon-fit";
import type { Terminal } from "@xterm/xterm";
import { keyUse } from "../../../shared/terminal/keys.ts";
import { openXterm } from "../../../shared/terminal/xterm.ts";
import { acceptDictation } from "./dictation.ts";

/** Draws a terminal that fills `element`, until `signal` aborts. `onLeave` moves the focus out. */
export function openScreen(
  element: HTMLElement,
  signal: AbortSignal,
  onLeave: () => void,
): Terminal {
  const terminal = openXterm(element, { fontSize: 13 });
  signal.addEventListener("abort", () => terminal.dispose());
  keepFitted(terminal, element, signal);
  routeKeys(terminal, onLeave);
  acceptDictation(terminal);
  guardAgainstClosing(terminal, element, signal);
  return terminal;
}

function inFullScreenProgram(terminal: Terminal): boolean {
  return terminal.buffer.active.type === "alternate";
}

function keepFitted(terminal: Terminal, element: HTMLElement, signal: AbortSignal): void {
  const addon = new FitAddon();
  terminal.loadAddon(addon);
  const fit = (): void => {
    const size = addon.proposeDimensions();
    if (!size?.cols || !size.rows) return;
    terminal.resize(
      Math.min(size.cols, LIMITS.terminalColumns),
      Math.min(size.rows, LIMITS.terminalRows),
    );
  };
  fit();
  const observer = new ResizeObserver(fit);
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

function routeKeys(terminal: Terminal, onLeave: () => void): void {
  const mac = /Mac|iPad|iPhone/.test(navigator.userAgent);
  terminal.attachCustomKeyEventHandler((event) => {
    const use = keyUse(event, {
      mac,
      hasSelection: terminal.hasSelection(),
      fullScreenProgram: inFullScreenProgram(terminal),
    });
    if (event.type !== "keydown" || use === "shell" || use === "browser") return use === "shell";
    event.preventDefault();
    if (use === "leave") onLeave();
    else {
      // The clipboard API is missing on plain HTTP, which is how many classrooms reach the lab.
      document.execCommand("copy");
      terminal.clearSelection();
    }
    return false;
  });
}

/**
 * Ctrl+W searches in nano and erases a word in bash, but a tab cannot stop it from closing the
 * tab. It can have the browser ask first.
 */
function guardAgainstClosing(terminal: Terminal, element: HTMLElement, signal: AbortSignal): void {
  let controlHeld = false;
  const track = (event: Event): void => {
    controlHeld = event instanceof KeyboardEvent && event.ctrlKey;
  };
  for (const type of ["keydown", "keyup", "focusout"]) {
    element.addEventListener(type, track, { capture: true, signal });
  }
  const ask = (event: Event): void => {
    if (controlHeld || inFullScreenProgram(terminal)) event.preventDefault();
  };
  window.addEventListener("beforeunload", ask, { signal });
}
