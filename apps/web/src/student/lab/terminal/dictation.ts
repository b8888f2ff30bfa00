import type { Terminal } from "@xterm/xterm";

/**
 * In screen reader mode xterm.js drops text that comes without a key, as from dictation or a braille
 * display. This passes it on. Call it after `open`.
 */
export function acceptDictation(terminal: Terminal): void {
  let keyIsDown = false;
  const track = ({ type }: Event): void => {
    keyIsDown = type === "keydown";
  };
  for (const type of ["keydown", "keyup", "blur"]) {
    terminal.textarea?.addEventListener(type, track, { capture: true });
  }
  terminal.textarea?.addEventListener("input", (event) => {
    const { data, inputType } = event as InputEvent;
    const dropped = terminal.options.screenReaderMode && !keyIsDown && inputType === "insertText";
    if (dropped && data) terminal.input(data);
  });
}
