import type { StateBlock } from "markdown-it";

export const BOX_LINE = "box_line";

const COLONS = /^:{3,}/;
const CODE_INDENT = 4;

/**
 * A markdown-it rule that makes a token of each line of colons. They are paired later, as Pandoc
 * pairs them, so the number of colons never matters and one in a code block is left alone.
 */
export function boxRule(state: StateBlock, line: number, _end: number, silent: boolean): boolean {
  if ((state.sCount[line] ?? 0) - state.blkIndent >= CODE_INDENT) return false;
  const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
  const text = state.src.slice(start, state.eMarks[line]);
  if (!COLONS.test(text)) return false;
  if (silent) return true;
  const token = state.push(BOX_LINE, "", 0);
  token.content = text;
  token.info = text.replace(COLONS, "").trim();
  token.map = [line, line + 1];
  state.line = line + 1;
  return true;
}
