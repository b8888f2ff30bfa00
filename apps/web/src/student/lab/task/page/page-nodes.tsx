import type { PageNode } from "@shellyard/protocol";
import { createContext, Fragment, type ReactNode, use } from "react";
import { Box } from "./box.tsx";
import { CodeBlock } from "./code-block.tsx";
import { Figure } from "./figure.tsx";
import { PageLink } from "./page-link.tsx";
import { headingId } from "./use-place.ts";
import "../../../../shared/ui/markdown.css";
import "../../../../shared/ui/shell-text.css";
import "./page.css";

/** Draws the question that a page places, after the text that leads into it. */
export const QuestionSlot = createContext<(id: string, lead: ReactNode) => ReactNode>(() => null);

/** A parsed page. It becomes React elements and never HTML, so markup in it stays text. */
export function PageNodes({ nodes }: { nodes: readonly PageNode[] }): ReactNode {
  const question = use(QuestionSlot);
  return nodes.map((node, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a piece of text has no identity but its place
    <Fragment key={index}>
      {typeof node === "object" && node.type === "question"
        ? question(node.id, <PageNodes nodes={node.children} />)
        : draw(node)}
    </Fragment>
  ));
}

function draw(node: Exclude<PageNode, { type: "question" }>): ReactNode {
  if (typeof node === "string") return node;
  const inner = "children" in node && <PageNodes nodes={node.children} />;
  switch (node.type) {
    case "heading": {
      // The lab, the pane and the exercise's title take the first three levels.
      const Heading = node.level <= 2 ? "h4" : node.level === 3 ? "h5" : "h6";
      return (
        <Heading id={headingId(node.anchor)} data-anchor={node.anchor} tabIndex={-1}>
          {inner}
        </Heading>
      );
    }
    case "p":
      // A figure cannot be inside a paragraph.
      return node.children.some(isFigure) ? <div>{inner}</div> : <p>{inner}</p>;
    case "code":
      return <code className="inline-code">{inner}</code>;
    case "ol":
      return <ol start={node.start}>{inner}</ol>;
    case "table":
      return (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <div className="page-table" tabIndex={0}>
          <table>{inner}</table>
        </div>
      );
    case "th":
    case "td":
      return <node.type style={{ textAlign: node.align }}>{inner}</node.type>;
    case "br":
    case "hr":
      return <node.type />;
    case "web-link":
      return (
        <a href={node.url} title={node.url} target="_blank" rel="noreferrer noopener">
          {inner}
        </a>
      );
    case "page-link":
      return (
        <PageLink exercise={node.exercise} anchor={node.anchor}>
          {inner}
        </PageLink>
      );
    case "figure":
      return <Figure {...node} />;
    case "block":
      return <CodeBlock {...node} />;
    case "box":
      return (
        <Box kind={node.kind} title={node.title.length > 0 && <PageNodes nodes={node.title} />}>
          {inner}
        </Box>
      );
    default:
      return <node.type>{inner}</node.type>;
  }
}

function isFigure(node: PageNode): boolean {
  return typeof node === "object" && node.type === "figure";
}

/** The ids of the questions that a page places, in its order. */
export function questionsPlacedIn(nodes: readonly PageNode[]): string[] {
  return nodes.flatMap((node) => {
    if (typeof node === "string" || !("children" in node)) return [];
    return [...(node.type === "question" ? [node.id] : []), ...questionsPlacedIn(node.children)];
  });
}
