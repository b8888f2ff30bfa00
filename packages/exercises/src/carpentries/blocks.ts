import { CALLOUTS, FOLDS } from "@shellyard/protocol";

/** Part of a page. `line` is where it starts in the source, from 1. */
export type Block = { line: number; text: string } & (
  | { kind: "prose" | "box" }
  | { kind: "code"; language: string; code: string }
);

export type Note = (line: number, cause: string) => void;

/** The indent, quotation marks and bullet that a block may stand behind. */
const MARGIN = String.raw`([ \t>]*(?:(?:[-*+]|\d+[.)]) +)?)`;
const FENCE = new RegExp(`^${MARGIN}(\`{3,}(?=[^\`]*$)|~{3,})(.*)$`);
const COLONS = new RegExp(`^${MARGIN}:{3,}(.*)$`);
const HTML_DIV = /^(\s*)(?:<\/div>|<div\b([^>]*)>)\s*$/i;
const CODE_OR_COMMENT = /(`+).*?\1|<!--.*?(?:-->|$)/g;
/** Lessons mark a drawing of folders as bash for its colours, and nobody should type it. */
const DRAWN_TREE = /^\s*[├└]─/m;
const BOXES: readonly string[] = [...CALLOUTS, ...FOLDS];
/** The headings inside these say all that their frame would. */
const FRAMES = ["tab", "group-tab"];

/**
 * Splits Pandoc's Markdown into prose, code and the lines of boxes, the last two in the lab's
 * spelling. Comments and instructors' notes end here.
 */
export function blocksOf(source: string, firstLine: number, note: Note): Block[] {
  const lines = source.split("\n");
  const blocks: Block[] = [];
  const open: { kind: string; line: number; margin: string }[] = [];
  const isHidden = (): boolean => open.some(({ kind }) => kind === "instructor");
  const add = (block: Block): void => {
    if (isHidden()) return;
    const last = blocks.at(-1);
    const follows =
      last?.kind === "prose" && last.line + last.text.split("\n").length === block.line;
    if (last && follows && block.kind === "prose") last.text += `\n${block.text}`;
    else blocks.push(block);
  };
  const noteShown: Note = (line, cause) => (isHidden() ? undefined : note(line, cause));
  const close = (line: number): void => {
    const box = open.pop();
    if (!box) note(line, "No box is open for this line to close, so it was left out.");
    else if (BOXES.includes(box.kind)) add({ kind: "box", line, text: `${box.margin}:::` });
  };

  for (let at = 0; at < lines.length; at++) {
    const [text = "", line] = [lines[at], firstLine + at];
    const fence = FENCE.exec(text);
    const div = COLONS.exec(text) ?? HTML_DIV.exec(text);
    if (fence) {
      const end = endOfFence(lines, at, fence[2] ?? "");
      const block = codeBlock(fence, lines.slice(at + 1, end), line, noteShown);
      if (block) add(block);
      at = end;
    } else if (div && (div[2] === undefined || (!div[2].trim() && !text.includes("<")))) {
      close(line);
    } else if (div) {
      const [, margin = "", attributes = ""] = div;
      const kind = boxKind(attributes, (cause) => noteShown(line, cause));
      open.push({ kind, line, margin: blank(margin) });
      if (BOXES.includes(kind)) add({ kind: "box", line, text: `${margin}::: ${kind}` });
    } else {
      const { rest, isOpen } = withoutComments(text);
      add({ kind: "prose", line, text: rest });
      if (isOpen) at = skipComment(lines, at);
    }
  }
  for (const { line } of open.toReversed()) {
    note(line, "This box is never closed, so it runs to the end of the page.");
    close(firstLine + lines.length);
  }
  return blocks;
}

function boxKind(attributes: string, note: (cause: string) => void): string {
  const words: string[] = attributes.toLowerCase().match(/(?<![#\w-])[a-z][\w-]*/g) ?? [];
  if (words.some((word) => word.startsWith("instructor"))) {
    note("A note for instructors was left out.");
    return "instructor";
  }
  const known = words.find((word) => BOXES.includes(word) || FRAMES.includes(word));
  if (known) return known;
  note(`The lab has no box like "${words.join(" ")}", so this is a plain note.`);
  return "note";
}

function endOfFence(lines: string[], start: number, marks: string): number {
  const closing = new RegExp(`^[ \\t>]*${marks}${marks[0]}*\\s*$`);
  const end = lines.findIndex((text, at) => at > start && closing.test(text));
  return end < 0 ? lines.length : end;
}

/** Undefined for a chunk of R Markdown whose code the lesson hides. */
function codeBlock(fence: string[], body: string[], line: number, note: Note): Block | undefined {
  const [, margin = "", marks = "", info = ""] = fence;
  const code = body.join("\n");
  const options = [info, ...body.filter((text) => /^\s*#\|/.test(text))].join("\n");
  const isOff = (name: string): boolean =>
    new RegExp(`\\b${name} *[=:] *(F|FALSE|false)\\b`).test(options);
  if (/^\s*\{\s*[a-z]/i.test(info)) {
    if (isOff("echo") || isOff("include")) {
      return void note(line, "This hidden chunk was not run, so whatever it makes is missing.");
    }
    if (!isOff("eval")) note(line, "This chunk was not run, so it is shown without its output.");
  }
  // The lab would offer to type a block with no language, which in Pandoc is only text.
  const unnamed = /^\s*\$ /m.test(code) ? "console" : "text";
  const named = /[a-z][\w+-]*/i.exec(info)?.[0].toLowerCase() ?? unnamed;
  const language = named === "bash" && DRAWN_TREE.test(code) ? "text" : named;
  const text = [margin + marks + language, ...body, blank(margin) + marks].join("\n");
  return { kind: "code", line, text, language, code };
}

function withoutComments(text: string): { rest: string; isOpen: boolean } {
  let isOpen = false;
  const rest = text.replace(CODE_OR_COMMENT, (whole, ticks?: string) => {
    isOpen = !ticks && !whole.endsWith("-->");
    return ticks ? whole : "";
  });
  return { rest, isOpen };
}

/** Cuts a comment off the line on which it ends, and returns the line before that one. */
function skipComment(lines: string[], start: number): number {
  const end = lines.findIndex((text, at) => at > start && text.includes("-->"));
  if (end < 0) return lines.length;
  lines[end] = lines[end]?.replace(/^.*?-->/, "") ?? "";
  return end - 1;
}

/** The margin of the lines that go on from one with a bullet. */
function blank(margin: string): string {
  return margin.replace(/[^>\t]/g, " ");
}
