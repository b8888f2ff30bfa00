import { code, type TutorSandbox } from "@shellyard/agent";
import { describeProgram } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";
import { FUNCTION_WORDS } from "../grammar/vocabulary.ts";
import type { Words } from "../grammar/words.ts";
import { looksLikePath } from "../phrases/text.ts";
import type { Message } from "../prose/prose.ts";
import { PROGRAMS, TASKS } from "./programs.ts";

const MOST_OFFERED = 3;
/** A word that is on one page in 50 just earns a place by itself. */
const LEAST_SCORE = Math.log(50);
/** A word that most of a request can do without, as "show" in "show the uptime". */
const VAGUE = new Set("show see tell want need get give use make way command find".split(" "));

function stem(word: string): string {
  return word.replace(/(?<=...)(?:ies|ing|ion|ed|es|ly|[esy])$/, "");
}

function stemsIn(text: string): Set<string> {
  return new Set(
    text
      .toLowerCase()
      .match(/\p{L}{2,}/gu)
      ?.map(stem),
  );
}

/** The one-line summary of each program that has a manual page in the sandbox. */
async function summaries(sandbox: TutorSandbox): Promise<Map<string, string>> {
  // `-C` keeps out a ~/.manpath, which can name programs for man to run.
  const command = "apropos -C /etc/manpath.config -l -s 1 . 2>/dev/null | tr -s ' '";
  const { output } = await sandbox.run({ command, cwd: WORKSPACE, writable: [] });
  const pages = [...output.matchAll(/^([a-z]\w*) \(1\) - (.+)$/gm)];
  return new Map(pages.map(([, name = "", summary = ""]) => [name, summary]));
}

/** The programs whose descriptions share the rarest words with a request. Nothing is run for it. */
export async function likelyCommands(
  words: Words,
  sandbox: TutorSandbox,
): Promise<Message | undefined> {
  const keys = words
    .map(({ key }) => key)
    .filter((key) => !FUNCTION_WORDS.has(key) && !VAGUE.has(key) && !looksLikePath(key));
  const wanted = [...stemsIn(keys.join(" "))];
  if (wanted.length === 0) return undefined;
  const manual = await summaries(sandbox);
  const pages = [...manual].map(([name, summary]) => {
    const example = PROGRAMS.get(name);
    const main = stemsIn(`${name} ${summary} ${describeProgram(name) ?? ""}`);
    // An example's own file names say nothing about the program.
    const stems = new Set([...main, ...stemsIn(example?.replace(/`[^`]*`/g, "") ?? "")]);
    return { name, summary, example, main, stems };
  });
  const rarity = wanted.map((word) =>
    Math.log(pages.length / pages.filter(({ stems }) => stems.has(word)).length),
  );
  // Words that no page has are of another language, or about something else.
  if (rarity.filter(Number.isFinite).length * 2 < wanted.length) return undefined;
  const best = pages
    .map((page) => {
      const shared = wanted.map((word, index) =>
        page.stems.has(word) ? (rarity[index] ?? 0) * (page.main.has(word) ? 1 : 0.6) : 0,
      );
      // Most pages are of programs that a beginner has no use for. Of equals, the shorter says more.
      const weight = (page.name in TASKS ? 1.7 : page.example ? 1.5 : 0.7) - page.main.size / 1000;
      return { ...page, score: shared.reduce((a, b) => a + b, 0) * weight };
    })
    .filter(({ score }) => score >= LEAST_SCORE)
    .toSorted((a, b) => b.score - a.score)
    .filter(({ score }, index, [top]) => index < MOST_OFFERED && score >= (top?.score ?? 0) * 0.6);
  if (best.length === 0) return undefined;
  const lines = best.map(
    ({ name, summary, example }) =>
      `- ${example ?? `${code(name)}: ${code(summary)}. ${code(`man ${name}`)} shows how it is used.`}`,
  );
  return {
    text: `I searched the manual pages for your words. These commands may help:\n\n${lines.join("\n")}`,
    next: best.map(({ name }) => `What does ${name} do?`),
  };
}
