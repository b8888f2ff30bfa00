// biome-ignore-all lint/suspicious/noControlCharactersInRegex: they are what this file removes.

const FULL_SCREEN = /\x1b\[\?(?:1049|1047|47)h.*?(?:\x1b\[\?(?:1049|1047|47)l|$)/gs;
const STRINGS = /\x1b[\]PX^_][^\x07\x1b]*(?:\x07|\x1b\\)?/g;
const SEQUENCES = /\x1b(?:\[[0-?]*[ -/]*[@-~]?|[ -/]*[0-~]?)/g;
const CONTROLS = /[\x00-\x07\x0b\x0c\x0e-\x1f\x7f-\x9f]/g;

/** What a reader would copy from the screen: no colours, and nothing of full-screen programs. */
export function plainText(output: Uint8Array): string {
  return new TextDecoder()
    .decode(output, { stream: true })
    .replace(FULL_SCREEN, "")
    .replace(STRINGS, "")
    .replace(SEQUENCES, "")
    .replace(CONTROLS, "")
    .split("\n")
    .map(overstrike)
    .join("\n");
}

/** Plays carriage returns and backspaces, as a progress bar uses them. */
function overstrike(line: string): string {
  const cells: string[] = [];
  let column = 0;
  for (const character of line) {
    if (character === "\r") column = 0;
    else if (character === "\b") column = Math.max(0, column - 1);
    else cells[column++] = character;
  }
  return cells.join("");
}
