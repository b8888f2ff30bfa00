import { lineAt } from "../format/files/mistake.ts";
import type { Block, Note } from "./blocks.ts";

/** Writes a page's links and figures in the lab's way. Each returns Markdown. */
export interface Addresses {
  link(text: string, address: string, line: number): string;
  figure(image: { alt: string; caption: string }, address: string, line: number): string;
}

/** The addresses of reference links, by label. */
export type References = ReadonlyMap<string, string>;

const DEFINITION =
  /^ {0,3}\[([^\]^][^\]]*)\]:[ \t]*\n?[ \t]*<?([^\s>]+)>?(?:[ \t]+["'(].*)?[ \t]*$/gm;
const CODE = String.raw`(?<!\`)(?<ticks>\`+)(?!\`)(?:(?!\n\n)[^])+?(?<!\`)\k<ticks>(?!\`)`;
const TEXT = String.raw`\[(?<text>(?:\\.|\`[^\`\n]*\`|[^[\]\\\`]|\[[^[\]]*\])*)\]`;
const TARGET = String.raw`\((?<target>(?:\\.|[^()\\]|\([^()]*\))*)\)|\[(?<label>[^[\]]*)\]`;
const ATTRIBUTES = String.raw`\{(?<attributes>(?:[^{}'"]|'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")*|[^{}]*)\}`;
/** Hyphens that stand between words, unlike those of an option, a rule or a table. */
const DASH = String.raw`(?<=[^\s|-] |[^\s|-]\n(?=-+ ))(?<dash>-{2,3})(?= [^\s|-]|\n)`;
const INLINE = new RegExp(
  [
    String.raw`\\.`,
    CODE,
    DASH,
    `(?<bang>!?)${TEXT}(?:${TARGET})?(?:${ATTRIBUTES})?`,
    String.raw`<(?<pair>kbd|code|tt|samp|b|strong|i|em|a)\b(?<pairAttributes>[^<>@]*)>(?<inner>[^]*?)</\k<pair>>`,
    String.raw`</?(?<tag>br|img|span|div|p|sub|sup|u|small|center|details|summary|figure|figcaption|table|thead|tbody|tr|td|th|ul|ol|li|pre|iframe|video|hr)(?<tagAttributes>[\s/][^<>]*)?>`,
  ].join("|"),
  "g",
);
const EMPHASIS: Record<string, string> = { b: "**", strong: "**", i: "*", em: "*" };
const AS_TYPED: [pattern: RegExp, what: string][] = [
  [/^\$\$.*\S|^\$\$\n(?=.)/gm, "A formula"],
  [/^\[\^[^\]]+\]:/gm, "A footnote"],
  [/(?<!^[|+].*\n)^\+[-=:+]+\+$/gm, "A grid table"],
  [/`r [^`]+`/g, "Inline R code"],
];

export function referencesIn(text: string): References {
  return new Map(
    [...text.matchAll(DEFINITION)].map(([, label = "", to = ""]) => [keyOf(label), to]),
  );
}

/** Pandoc's prose as the lab's CommonMark. Reference links are written out in place. */
export function convertProse(
  block: Block,
  context: { references: References; addresses: Addresses; note: Note },
): string {
  const { references, addresses, note } = context;
  const source = block.text.replace(DEFINITION, (whole) => whole.replace(/.+/g, ""));
  for (const [pattern, what] of AS_TYPED) {
    for (const { index } of source.matchAll(pattern)) {
      note(block.line + lineAt(source, index) - 1, `${what} is shown as it was typed.`);
    }
  }

  function convert(text: string, firstLine: number): string {
    return text.replace(INLINE, (whole: string, ...rest: unknown[]) => {
      const parts = rest.at(-1) as Record<string, string | undefined>;
      const line = firstLine + lineAt(text, rest.at(-3) as number) - 1;
      if (parts.text !== undefined) return bracketed(parts, line) ?? whole;
      if (parts.dash) return parts.dash === "--" ? "–" : "—";
      if (parts.pair) return element(parts, line);
      return parts.tag ? loneTag(whole, parts, line) : whole;
    });
  }

  function bracketed(parts: Record<string, string | undefined>, line: number): string | undefined {
    const { bang, text = "", target, label, attributes } = parts;
    const [, bare, angled, title = ""] =
      /^\s*(?:([^<\s]\S*)|<([^>]*)>)\s*(?:["'](.*)["'])?/s.exec(target ?? "") ?? [];
    const address = bare ?? angled ?? references.get(keyOf(label || text));
    // A span, such as [word]{.smallcaps}, keeps its words.
    if (address === undefined) return attributes === undefined ? undefined : convert(text, line);
    if (!bang) return addresses.link(convert(text, line), address, line);
    const alt = attribute(attributes, "alt");
    return addresses.figure({ alt: alt || text, caption: text || title }, address, line);
  }

  function element(parts: Record<string, string | undefined>, line: number): string {
    const { pair = "", inner = "", pairAttributes } = parts;
    const href = attribute(pairAttributes, "href");
    if (pair === "a") return href ? addresses.link(convert(inner, line), href, line) : inner;
    const marks = EMPHASIS[pair];
    if (marks) return marks + convert(inner, line) + marks;
    const typed = withoutEscapes(inner.replace(/<\/?kbd>/g, ""));
    return typed.includes("`") ? `\`\` ${typed} \`\`` : `\`${typed}\``;
  }

  function loneTag(whole: string, parts: Record<string, string | undefined>, line: number): string {
    const { tag, tagAttributes } = parts;
    if (tag === "img") {
      const image = { alt: attribute(tagAttributes, "alt"), caption: "" };
      return addresses.figure(image, attribute(tagAttributes, "src"), line);
    }
    if (tag === "br") return " ";
    if (!whole.startsWith("</"))
      note(line, `The HTML tag <${tag}> was left out, and its text kept.`);
    return "";
  }

  return convert(withHeadings(source), block.line).replace(/^: {1,3}(?=\S)/gm, "");
}

/** A glossary's terms become headings, so that links can lead to them. Only an id stays in braces. */
function withHeadings(text: string): string {
  return text
    .replace(/(?<=^|\n\n)(?:\[(.+)\](\{#[\w.-]+\})|([^\s#|].*))(?=\n\n?: {1,3}\S)/g, "#### $1$3 $2")
    .replace(/^(#{1,6} .*?) *\{((?:[#.][\w-]|-|\w+=)[^{}]*)\} *$/gm, (_, heading, attributes) => {
      const id = /#[\w.-]+/.exec(attributes);
      return id ? `${heading} {${id[0]}}` : heading;
    });
}

/** Empty if it is not given. An apostrophe within single quotes is a common slip, and is kept. */
function attribute(attributes: string | undefined, name: string): string {
  const value = new RegExp(
    String.raw`\b${name}\s*=\s*(?:(["'])(.*?)(?<!\\)\1(?=\s*/?$|\s+(?:[\w-]+=|[.#]\w))|(\S+))`,
    "s",
  );
  const [, , quoted, bare] = value.exec(attributes ?? "") ?? [];
  return quoted ?? bare ?? "";
}

export function withoutEscapes(text: string): string {
  return text.replace(/\\([!-/:-@[-`{-~])/g, "$1");
}

function keyOf(label: string): string {
  return label.trim().replace(/\s+/g, " ").toLowerCase();
}
