import type { Terminal } from "@xterm/xterm";

/** All the text in the terminal, with wrapped lines joined again. */
export function transcript({ buffer: { active } }: Pick<Terminal, "buffer">): string {
  let text = "";
  for (let row = 0; row < active.length; row++) {
    const continues = active.getLine(row + 1)?.isWrapped;
    text += (active.getLine(row)?.translateToString(true) ?? "") + (continues ? "" : "\n");
  }
  return text.trimEnd();
}
