import { CALLOUTS, FOLDS, type PageNode, PLAIN_TAGS } from "@shellyard/protocol";
import MarkdownIt, { type Token } from "markdown-it";
import { anchorMaker } from "./addresses.ts";
import { BOX_LINE, boxRule } from "./box-rule.ts";
import { codeBlock } from "./code-block.ts";
import { type InlineListener, inlineNodes, plainWords } from "./inline.ts";

/** Lines count from 0, at the start of the Markdown. */
export interface Page {
  nodes: PageNode[];
  /** The headings, figures, links and questions, in order. */
  landmarks: { node: Exclude<PageNode, string>; line: number }[];
  faults: { cause: string; line: number }[];
}

type Parent = Extract<PageNode, { children: unknown }>;

const BOX_KINDS = [...CALLOUTS, ...FOLDS];
const MAX_BOX_DEPTH = 20;
const OWN_ANCHOR = /\{#([\w.-]{1,150})\}$/;

// Strikethrough is off, because tildes far more often belong to paths.
const markdown = MarkdownIt({ html: false, linkify: true }).disable("strikethrough");
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
// No address is used as it is written: `figureAt` and `linkTo` judge each, and can say why not.
markdown.validateLink = () => true;
markdown.block.ruler.before("table", BOX_LINE, boxRule, {
  alt: ["paragraph", "reference", "blockquote", "list"],
});

/** Reads a page of Markdown. What is at fault in it is noted, and stays as text. */
export function parsePage(source: string): Page {
  const reader = new PageReader();
  for (const token of markdown.parse(source, {})) reader.read(token);
  return reader.finish();
}

/** Builds a tree from markdown-it's flat list of tokens. */
class PageReader implements InlineListener {
  readonly #page: Page = { nodes: [], landmarks: [], faults: [] };
  /** What has begun and not ended, outermost first. A paragraph in a tight list has no node. */
  readonly #open: { node?: Parent; children: PageNode[]; line: number; isBox?: true }[] = [];
  readonly #anchorFor = anchorMaker();
  #line = 0;

  found(node: PageNode, line: number): void {
    if (typeof node !== "string") this.#page.landmarks.push({ node, line });
  }

  fault(cause: string, line: number): void {
    this.#page.faults.push({ cause, line });
  }

  read(token: Token): void {
    this.#line = token.map?.[0] ?? this.#line;
    if (token.nesting === 1) this.#begin(token.hidden ? undefined : parentFor(token));
    else if (token.nesting === -1) this.#end();
    else if (token.type === BOX_LINE) this.#boxLine(token);
    else for (const node of this.#leaves(token)) this.#here.push(node);
  }

  finish(): Page {
    this.#endUnclosedBoxes();
    return this.#page;
  }

  get #here(): PageNode[] {
    return this.#open.at(-1)?.children ?? this.#page.nodes;
  }

  #leaves({ type, children, content, info }: Token): PageNode[] {
    if (type === "inline") return inlineNodes(children ?? [], this.#line, this);
    if (type === "hr") return [{ type }];
    return [codeBlock(type === "fence" ? info : "text", content)];
  }

  #begin(node: Parent | undefined, isBox?: true): void {
    if (node) this.#here.push(node);
    this.#open.push({ node, children: node?.children ?? this.#here, line: this.#line, isBox });
  }

  #end(): void {
    this.#endUnclosedBoxes();
    const { node, line = 0 } = this.#open.pop() ?? {};
    if (node?.type !== "heading") return;
    const last = node.children.at(-1);
    const own = typeof last === "string" && OWN_ANCHOR.exec(last);
    if (own) node.children.splice(-1, 1, last.slice(0, own.index).trimEnd());
    node.anchor = (own ? own[1] : undefined) ?? this.#anchorFor(plainWords(node.children));
    this.found(node, line);
  }

  #endUnclosedBoxes(): void {
    while (this.#open.at(-1)?.isBox) {
      this.fault('This box is never closed. End it with a line of ":::".', this.#endBox());
    }
  }

  /** Returns the line on which the box began. */
  #endBox(): number {
    const { node, line = 0 } = this.#open.pop() ?? {};
    // A heading at the very top is the box's title, as Carpentries lessons write it.
    if (node?.type === "box" && node.title.length === 0) {
      const [first] = node.children;
      if (typeof first === "object" && first.type === "heading") {
        node.title = node.children.splice(0, 1);
      }
    }
    return line;
  }

  #boxLine({ info, content }: Token): void {
    const fault = info ? this.#beginBox(info) : this.#closeBox();
    if (!fault) return;
    this.fault(fault, this.#line);
    this.#here.push({ type: "p", children: [content] });
  }

  #closeBox(): string | undefined {
    if (!this.#open.at(-1)?.isBox) return "No box is open for this line to close.";
    this.#endBox();
    return undefined;
  }

  #beginBox(info: string): string | undefined {
    if (this.#open.length >= MAX_BOX_DEPTH) return `Boxes may nest ${MAX_BOX_DEPTH} deep.`;
    const [word = ""] = info.split(/\s/, 1);
    const rest = info.slice(word.length).trim();
    if (word === "question") {
      const node: Parent = { type: "question", id: rest, children: [] };
      this.found(node, this.#line);
      this.#begin(node, true);
      return undefined;
    }
    const kind = BOX_KINDS.find((known) => known === word);
    if (!kind) return `"${word}" is not a kind of box. Use question, ${BOX_KINDS.join(", ")}.`;
    const title = inlineNodes(markdown.parseInline(rest, {})[0]?.children ?? [], this.#line, this);
    this.#begin({ type: "box", kind, title, children: [] }, true);
    return undefined;
  }
}

function parentFor(token: Token): Parent {
  const { tag } = token;
  if (token.type === "heading_open") {
    return { type: "heading", level: Number(tag.slice(1)), anchor: "", children: [] };
  }
  if (tag === "ol") return { type: tag, start: Number(token.attrGet("start") ?? 1), children: [] };
  if (tag === "th" || tag === "td") {
    const style = String(token.attrGet("style"));
    const align = (["center", "right"] as const).find((side) => style.endsWith(side));
    return { type: tag, ...(align && { align }), children: [] };
  }
  return { type: PLAIN_TAGS.find((plain) => plain === tag) ?? "p", children: [] };
}

/** Questions as a reader meets them: where the page places them, and then the rest. */
export function inPageOrder<Question extends { id: string }>(
  { landmarks }: Page,
  questions: Question[],
): Question[] {
  const placed = landmarks.flatMap(({ node }) => (node.type === "question" ? node.id : []));
  const place = ({ id }: Question): number =>
    placed.includes(id) ? placed.indexOf(id) : placed.length;
  return questions.toSorted((a, b) => place(a) - place(b));
}
