import type { TutorSandbox } from "@shellyard/agent";
import { WORKSPACE } from "@shellyard/protocol";

export interface ManualOption {
  meaning: string;
  /** The manual's name for the value that must follow, such as `NUM`. */
  value?: string | undefined;
}

export interface Manual {
  summary?: string | undefined;
  options: Map<string, ManualOption>;
}

const PAGE_NAME = /^\w[\w.+-]{0,63}$/;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e))(?<=[^.\s])\.(?:\s|$)|; (?:for example|see )/;
const LONGEST_MEANING = 200;

/** Reads the sandbox's own manual page, or bash's help for a built-in command. */
export async function readManual(name: string, sandbox: TutorSandbox): Promise<Manual> {
  if (!PAGE_NAME.test(name)) return { options: new Map() };
  // `-C` keeps out a ~/.manpath, which can name programs for man to run.
  const man = `MANWIDTH=2000 man -C /etc/manpath.config -S 1:8 -P cat --nh --nj ${name}`;
  const command = `{ if [[ $(type -t ${name}) = builtin ]]; then help -m ${name}; else ${man}; fi; } 2>/dev/null | tr -s ' '`;
  const { output } = await sandbox.run({ command, cwd: WORKSPACE, writable: [] });
  return parseManual(output);
}

function parseManual(page: string): Manual {
  const lines = page.split("\n").map((line) => line.trim());
  const title = lines[lines.indexOf("NAME") + 1];
  const options = new Map<string, ManualOption>();
  for (const [index, line] of lines.entries()) {
    const heading = parseHeading(line);
    if (!heading) continue;
    const below = lines.slice(index + 1, index + 5).find((next) => next && !next.startsWith("-"));
    const meaning = firstSentence(heading.rest || below || "");
    for (const name of heading.names) {
      if (meaning && !options.has(name)) options.set(name, { meaning, value: heading.value });
    }
  }
  return { summary: title?.match(/ [-–—] (.+?)\.?$/)?.[1], options };
}

/** Splits `-n, --lines=NUM print the first…` into its names, its value and what follows. */
function parseHeading(line: string): { names: string[]; value?: string; rest: string } | undefined {
  const spelling =
    /^(--?[\w?][\w-]*)(?:\[[^\]]*\]+)?(?:=(\S*[^\s,])| (<[^>]+>|[A-Z][A-Z_]+\b|[a-z-]+(?=,|$)))?(,? *|\s+)/;
  const names: string[] = [];
  let value: string | undefined;
  let rest = line.replace(/ expr$/, ""); // What follows `find -not` is no value, but another test.
  for (let match = spelling.exec(rest); match?.[1]; match = spelling.exec(rest)) {
    names.push(match[1]);
    value ??= match[2] ?? match[3];
    rest = rest.slice(match[0].length).trimStart();
    if (!match[4]?.startsWith(",")) break;
  }
  return names.length > 0 ? { names, value, rest } : undefined;
}

function firstSentence(text: string): string {
  const [sentence = ""] = text.replace(/^True; /, "").split(SENTENCE_END);
  return sentence.length > LONGEST_MEANING ? `${sentence.slice(0, LONGEST_MEANING)}…` : sentence;
}
