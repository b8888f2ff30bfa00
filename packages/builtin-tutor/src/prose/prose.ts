const MOST_LINES = 40;
const MOST_CHARACTERS = 4000;

/** Something to say, in Markdown, and the requests that follow on from it. */
export interface Message {
  text: string;
  next?: readonly string[] | undefined;
}

/** A command's output as a code block, cut to a length that suits a chat. */
export function block(output: string): string {
  const text = output.trimEnd();
  const shown = text.split("\n").slice(0, MOST_LINES).join("\n").slice(0, MOST_CHARACTERS);
  const fence = "`".repeat(Math.max(2, ...(shown.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  const note = shown.length < text.length ? "\n\nThat is only the start of it." : "";
  return `\n\n${fence}\n${shown}\n${fence}${note}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function listed(items: readonly string[], joint: "and" | "or" = "and"): string {
  const type = joint === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

/** Text in the quotes that a request would need around it. */
export function quoted(text: string): string {
  return text.includes('"') ? `'${text}'` : `"${text}"`;
}

/** A name as it would be written in a request. */
export function spoken(name: string): string {
  return /^[\w./-]+$/.test(name) ? name : quoted(name);
}
