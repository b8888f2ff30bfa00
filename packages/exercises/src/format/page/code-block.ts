import type { PageNode } from "@shellyard/protocol";

const SHELLS = new Set(["", "bash", "sh", "shell"]);
/** In these, a line with no prompt before it is output. */
const TRANSCRIPTS = new Set(["console", "shell-session"]);
const PROMPT = /^\$( |$)/;
const SECOND_PROMPT = /^>( |$)/;

/** A fenced block, by the first word after its fence. */
export function codeBlock(info: string, content: string): PageNode {
  const language = info.trim().split(/\s/, 1)[0]?.toLowerCase() ?? "";
  const text = content.replace(/\n$/, "");
  if (language === "output" || language === "error") {
    return { type: "block", text, shows: language };
  }
  const isShell = SHELLS.has(language) || TRANSCRIPTS.has(language);
  const command = isShell && typedPart(text, language === "" || TRANSCRIPTS.has(language));
  return command ? { type: "block", text, command } : { type: "block", text };
}

/** What a reader would type: the block without the prompts that it shows. */
function typedPart(text: string, mayHoldOutput: boolean): string {
  const lines = text.trim().split("\n");
  if (!lines.some((line) => PROMPT.test(line))) return text.trim();
  const typed: string[] = [];
  let inCommand = false;
  for (const line of lines) {
    const goesOn: boolean =
      inCommand && (SECOND_PROMPT.test(line) || /[\\|]$/.test(typed.at(-1) ?? ""));
    inCommand = goesOn || PROMPT.test(line);
    if (inCommand) typed.push(line.replace(goesOn ? SECOND_PROMPT : PROMPT, ""));
    else if (!mayHoldOutput) typed.push(line);
  }
  return typed.join("\n").trim();
}
