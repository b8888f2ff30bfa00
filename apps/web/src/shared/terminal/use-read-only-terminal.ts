import { LIMITS } from "@shellyard/protocol";
import { FitAddon } from "@xterm/addon-fit";
import type { Terminal } from "@xterm/xterm";
import { type RefObject, useEffect, useRef, useState } from "react";
import { useTheme } from "../ui/theme.ts";
import { PALETTES } from "./palette.ts";
import { openXterm } from "./xterm.ts";
import "./read-only-terminal.css";

const FONT_SIZE = { most: 13, least: 6 };
const SET_SIZE = 8;

/**
 * A screen that shows someone else's terminal and takes no keys. Its output sets its size, by
 * `ESC [ 8 ; rows ; cols t`, and the type shrinks until that fits the element.
 */
export function useReadOnlyTerminal(): {
  ref: RefObject<HTMLDivElement | null>;
  terminal: Terminal | undefined;
} {
  const ref = useRef<HTMLDivElement>(null);
  const [terminal, setTerminal] = useState<Terminal>();
  const { theme } = useTheme();

  useEffect(() => {
    if (!ref.current) return;
    const opened = openReadOnlyTerminal(ref.current);
    const stopFitting = keepFitted(opened, ref.current);
    setTerminal(opened);
    return () => {
      stopFitting();
      opened.dispose();
    };
  }, []);

  useEffect(() => {
    if (terminal) terminal.options.theme = PALETTES[theme];
  }, [terminal, theme]);

  return { ref, terminal };
}

function openReadOnlyTerminal(element: HTMLElement): Terminal {
  const terminal = openXterm(element, {
    disableStdin: true,
    windowOptions: { setWinSizeChars: true },
  });
  // Every key stays the browser's, so that Tab, Escape and copying work.
  terminal.attachCustomKeyEventHandler(() => false);
  terminal.textarea?.setAttribute("aria-label", "The student's terminal, read-only");
  terminal.parser.registerCsiHandler({ final: "t" }, ([operation, rows, cols]) => {
    if (operation !== SET_SIZE || typeof rows !== "number" || typeof cols !== "number")
      return false;
    terminal.resize(Math.min(cols, LIMITS.terminalColumns), Math.min(rows, LIMITS.terminalRows));
    return true;
  });
  return terminal;
}

function keepFitted(terminal: Terminal, element: HTMLElement): () => void {
  const addon = new FitAddon();
  terminal.loadAddon(addon);
  let frame = 0;
  const fit = (): void => {
    for (let size = FONT_SIZE.most; size >= FONT_SIZE.least; size -= 0.5) {
      terminal.options.fontSize = size;
      const room = addon.proposeDimensions();
      if (!room || (room.cols >= terminal.cols && room.rows >= terminal.rows)) return;
    }
  };
  // A seek in a recording can pass through hundreds of sizes.
  const fitSoon = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  };
  const observer = new ResizeObserver(fitSoon);
  observer.observe(element);
  terminal.onResize(fitSoon);
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}
