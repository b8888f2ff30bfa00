const TAGS = [
  ["<think>", "</think>"],
  ["<thinking>", "</thinking>"],
  ["<thought>", "</thought>"],
  ["[THINK]", "[/THINK]"],
  ["◁think▷", "◁/think▷"],
  ["<|channel>thought", "<channel|>"],
  ["<|channel|>analysis", "<|channel|>final<|message|>"],
] as const;

/** A message's content is a string, or a list of parts of which only some are text. */
export function textOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.map((part) => (part?.type === "text" ? (part.text ?? "") : "")).join("");
}

/** Leaves out the thoughts that a text begins with, whether or not they have ended. */
export function withoutThoughts(text: string): string {
  const start = text.trimStart();
  for (const [open, close] of TAGS) {
    if (open.startsWith(start)) return "";
    if (!start.startsWith(open)) continue;
    const end = start.indexOf(close);
    return end < 0 ? "" : withoutThoughts(start.slice(end + close.length).trimStart());
  }
  return text;
}

/**
 * Where a model's template opens the tag, its reply only closes it. This is what follows that tag,
 * if there is one. A tag that the reply quotes, as code or inside JSON, ends nothing.
 */
export function afterUnopenedThoughts(text: string): string | undefined {
  if (/^\s*\{\s*"/.test(text)) return undefined;
  for (const [open, close] of TAGS) {
    const end = text.indexOf(close);
    const before = text.slice(0, end);
    if (end < 0 || before.includes(open) || /\s[`'"]$/.test(before)) continue;
    return text.slice(end + close.length).trimStart();
  }
  return undefined;
}
