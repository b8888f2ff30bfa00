// Exercises are parsed on the server with markdown-it. Marked is used here for being half its size.

import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { Fragment, memo, type ReactNode } from "react";
import { ScrollBox } from "./shell-text.tsx";
import "./markdown.css";

interface MarkdownProps {
  text: string;
  /** For text that was wrapped in a file: a single line break is a space, unlike in a chat. */
  reflow?: boolean;
}

/**
 * Untrusted Markdown. It becomes React elements and never HTML, so markup in it stays text, and
 * nothing in it makes the browser fetch anything.
 */
export const Markdown = memo(function Markdown({ text, reflow }: MarkdownProps): ReactNode {
  return <div className="markdown">{render(parse(text, !reflow))}</div>;
});

function parse(text: string, breaks: boolean): Token[] {
  try {
    return Lexer.lex(text, { gfm: true, breaks });
  } catch {
    // Very deep nesting overflows the stack, so the text is shown unparsed.
    return [{ type: "text", raw: text, text }];
  }
}

function each<Item>(items: Item[], draw: (item: Item) => ReactNode): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: a piece of text has no identity but its place
  return items.map((item, index) => <Fragment key={index}>{draw(item)}</Fragment>);
}

const MAX_DEPTH = 24;

function render(tokens: Token[] = [], depth = 0): ReactNode {
  return each(tokens, (token) =>
    depth > MAX_DEPTH ? token.raw : renderToken(token as MarkedToken, depth + 1),
  );
}

function renderToken(token: MarkedToken, depth: number): ReactNode {
  const inner = "tokens" in token && token.tokens ? render(token.tokens, depth) : undefined;
  switch (token.type) {
    case "paragraph":
      return <p>{inner}</p>;
    case "heading":
      // A real heading would break the outline of the page around it.
      return <p className="markdown-heading">{inner}</p>;
    case "blockquote":
      return <blockquote>{inner}</blockquote>;
    case "list": {
      const items = each(token.items, (item) => <li>{render(item.tokens, depth)}</li>);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case "table":
      return renderTable(token, depth);
    case "code":
      return <ScrollBox>{token.text}</ScrollBox>;
    case "codespan":
      return <code className="inline-code">{token.text}</code>;
    case "strong":
      return <strong>{inner}</strong>;
    case "em":
      return <em>{inner}</em>;
    case "link":
      return renderLink(token, inner);
    case "image":
      return `[image: ${token.text}]`;
    case "text":
    case "escape":
      return inner ?? decodeEntities(token.text);
    case "br":
      return <br />;
    case "hr":
      return <hr />;
    case "space":
    case "def":
      return null;
    default:
      // Raw HTML, and strike-through: between two tildes there is far more often a path.
      return token.raw;
  }
}

function renderLink({ href, text }: Tokens.Link, label: ReactNode): ReactNode {
  const url = URL.canParse(href) ? new URL(href) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol)) return label;
  return (
    <a href={url.href} target="_blank" rel="noreferrer noopener">
      {label}
      {/* Says where the link really goes. */}
      {text !== href && ` (${url.host})`}
    </a>
  );
}

function renderTable({ header, rows }: Tokens.Table, depth: number): ReactNode {
  const cells = (row: Tokens.TableCell[], Cell: "th" | "td") => (
    <tr>
      {each(row, (cell) => (
        <Cell>{render(cell.tokens, depth)}</Cell>
      ))}
    </tr>
  );
  return (
    <table>
      <thead>{cells(header, "th")}</thead>
      <tbody>{each(rows, (row) => cells(row, "td"))}</tbody>
    </table>
  );
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" };

function decodeEntities(text: string): string {
  return text.replace(/&(amp|lt|gt|quot|#39);/g, (whole, name: string) => ENTITIES[name] ?? whole);
}
