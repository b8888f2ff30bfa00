type Key = Pick<KeyboardEvent, "key" | "ctrlKey" | "shiftKey" | "altKey" | "metaKey">;

interface KeyContext {
  /** A Mac copies and pastes with Command, which leaves every Control key to the shell. */
  mac: boolean;
  hasSelection: boolean;
  /** A program such as nano or vim has the screen, and its own use for Ctrl+V. */
  fullScreenProgram: boolean;
}

/** Who gets a key pressed in the terminal. */
export type KeyUse = "shell" | "browser" | "copy" | "leave";

export function keyUse(event: Key, context: KeyContext): KeyUse {
  if (event.altKey || event.metaKey) return "shell";
  if (!event.ctrlKey) {
    if (event.key === "F6") return "leave";
    return event.key === "Tab" && event.shiftKey ? "browser" : "shell";
  }
  if (context.mac) return "shell";
  const letter = event.key.toLowerCase();
  if (letter === "c" && (event.shiftKey || context.hasSelection)) return "copy";
  if (letter === "v" && (event.shiftKey || !context.fullScreenProgram)) return "browser";
  return "shell";
}

/** Keys that a browser keeps for itself, or that a tablet's keyboard lacks. */
export const AWKWARD_KEYS = {
  "Ctrl+C": "\x03",
  "Ctrl+D": "\x04",
  "Ctrl+N": "\x0e",
  "Ctrl+O": "\x0f",
  "Ctrl+R": "\x12",
  "Ctrl+T": "\x14",
  "Ctrl+W": "\x17",
  "Ctrl+X": "\x18",
  "Ctrl+Z": "\x1a",
  Escape: "\x1b",
  Tab: "\t",
};

const ARROW_LETTERS = { Up: "A", Down: "B", Right: "C", Left: "D" };

/** What an arrow key sends, which depends on the mode that the running program has asked for. */
export function arrowKey(
  way: keyof typeof ARROW_LETTERS,
  modes: { applicationCursorKeysMode: boolean },
): string {
  return `\x1b${modes.applicationCursorKeysMode ? "O" : "["}${ARROW_LETTERS[way]}`;
}
