const MAX_LINES = 40;
const MAX_CHARACTERS = 4000;

/** A command's output as a code block, cut to a length that suits a chat. */
export function block(output: string): string {
  const text = output.trimEnd();
  const shown = text.split("\n").slice(0, MAX_LINES).join("\n").slice(0, MAX_CHARACTERS);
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

export function linesOf(output: string): string[] {
  return output.split("\n").filter((line) => line !== "");
}
