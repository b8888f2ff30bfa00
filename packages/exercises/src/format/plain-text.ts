const CODE_BLOCK = /(^```.*\n[\s\S]*?^```$)/m;
/** A line break inside a paragraph, which is one that no list item, quote or table row follows. */
const SOFT_BREAK = /(?<=\S) *\n *(?![-*+>] |\d+\. |\|)(?=\S)/g;
const BOLD_OUTSIDE_CODE = /(`[^`\n]*`)|\*\*([^*\n]+)\*\*/g;

/** An exercise's Markdown as a terminal should show it, with its prose wrapped to fit. */
export function plainText(markdown: string, columns: number): string {
  return markdown
    .split(CODE_BLOCK)
    .map((part, index) => (index % 2 === 1 ? indent(part) : reflow(part, columns)))
    .join("");
}

function indent(block: string): string {
  return block
    .split("\n")
    .slice(1, -1)
    .join("\n")
    .replace(/^(?=.)/gm, "    ");
}

function reflow(prose: string, columns: number): string {
  const fullLine = new RegExp(`(?=.{${columns + 1}})(?<=^|\\s)(\\S.{0,${columns - 1}}) +`, "g");
  return prose
    .replace(SOFT_BREAK, " ")
    .replace(BOLD_OUTSIDE_CODE, "$1$2")
    .replace(fullLine, "$1\n");
}
