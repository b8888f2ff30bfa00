import type { PageNode } from "@shellyard/protocol";
import type { Token } from "markdown-it";
import { figureAt, linkTo } from "./addresses.ts";

/** Called for each figure, link and fault, with the line that it is on. */
export interface InlineListener {
  found(node: PageNode, line: number): void;
  fault(cause: string, line: number): void;
}

/** The text, emphasis, links and figures of one paragraph, heading or cell. */
export function inlineNodes(
  tokens: readonly Token[],
  firstLine: number,
  listener: InlineListener,
): PageNode[] {
  const root: PageNode[] = [];
  const open = [root];
  let line = firstLine;
  for (const token of tokens) {
    const here = open.at(-1) ?? root;
    if (token.nesting === -1) open.pop();
    else if (token.nesting === 0) here.push(leaf(token, line, listener));
    else {
      // Nesting is limited, or code that walks the tree could overflow the stack.
      const node = open.length < MAX_DEPTH ? span(token) : undefined;
      if (node) {
        here.push(node);
        listener.found(node, line);
      }
      open.push(node?.children ?? here);
    }
    if (token.type.endsWith("break")) line += 1;
  }
  return root;
}

const MAX_DEPTH = 8;

function span(token: Token): ReturnType<typeof linkTo> {
  if (token.type === "link_open") return linkTo(String(token.attrGet("href")));
  return { type: token.tag === "strong" ? "strong" : "em", children: [] };
}

function leaf(token: Token, line: number, listener: InlineListener): PageNode {
  if (token.type === "softbreak") return " ";
  if (token.type === "hardbreak") return { type: "br" };
  if (token.type === "code_inline") return { type: "code", children: [token.content] };
  if (token.type !== "image") return token.content;

  const alt = (token.children ?? [])
    .map(({ type, content }) => (type.endsWith("break") ? " " : content))
    .join("");
  const file = figureAt(String(token.attrGet("src")));
  if ("fault" in file) {
    listener.fault(file.fault, line);
    return `[image: ${alt}]`;
  }
  const title = token.attrGet("title");
  const figure: PageNode = { type: "figure", ...file, alt, ...(title && { caption: `${title}` }) };
  listener.found(figure, line);
  return figure;
}

export function plainWords(nodes: readonly PageNode[]): string {
  return nodes
    .map((node) =>
      typeof node === "string" ? node : "children" in node ? plainWords(node.children) : "",
    )
    .join("");
}
