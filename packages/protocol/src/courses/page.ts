/** The kinds of `:::` box that are drawn open. */
export const CALLOUTS = [
  "note",
  "callout",
  "tip",
  "warning",
  "caution",
  "challenge",
  "discussion",
  "objectives",
  "questions",
  "keypoints",
  "prereq",
  "checklist",
] as const;
/** The kinds that stay shut until the reader opens them. */
export const FOLDS = ["solution", "hint", "spoiler", "details"] as const;
export type BoxKind = (typeof CALLOUTS)[number] | (typeof FOLDS)[number];

/** The HTML elements that a page may hold with no attribute. */
export const PLAIN_TAGS = [
  "p",
  "strong",
  "em",
  "code",
  "ul",
  "li",
  "blockquote",
  "table",
  "thead",
  "tbody",
  "tr",
] as const;

/** An exercise's Markdown once it is parsed. A string is text, whatever markup it looks like. */
export type PageNode =
  | string
  | { type: (typeof PLAIN_TAGS)[number]; children: PageNode[] }
  | { type: "br" | "hr" }
  | { type: "ol"; start: number; children: PageNode[] }
  | { type: "th" | "td"; align?: "center" | "right"; children: PageNode[] }
  | { type: "heading"; level: number; anchor: string; children: PageNode[] }
  | { type: "web-link"; url: string; children: PageNode[] }
  /** Without `exercise`, it leads to a heading of the same page. */
  | { type: "page-link"; exercise?: string; anchor?: string; children: PageNode[] }
  /** `path` is within the exercise's folder. */
  | { type: "figure"; path: string; alt: string; caption?: string }
  /** `command` is what the block would put at the prompt. */
  | { type: "block"; text: string; shows?: "output" | "error"; command?: string }
  | { type: "box"; kind: BoxKind; title: PageNode[]; children: PageNode[] }
  | { type: "question"; id: string; children: PageNode[] };
