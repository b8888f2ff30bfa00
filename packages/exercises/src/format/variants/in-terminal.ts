import { type Answer, type AskedQuestion, GUESS_RULE, LabError, LIMITS } from "@shellyard/protocol";
import type { Variant } from "./variant.ts";

const BOX_LINE = /^:{3,} *(.*)\n?/gm;
const ANSWER_USAGE = "usage: lab answer NUMBER ANSWER, with letters for choices: lab answer 2 a c";

/** An exercise as `lab task` shows it: in Markdown, with its questions at the end. */
export function taskText({ title, instructions, questions, chargesGuesses }: Variant): string {
  const page = instructions.replace(BOX_LINE, (_, box: string) => box && `[${box}]\n\n`);
  const howTo =
    questions.length > 0 ? "Answer with `lab answer NUMBER ANSWER`, then `lab check`." : "";
  return [title, page, chargesGuesses && GUESS_RULE, ...questions.map(questionText), howTo]
    .filter(Boolean)
    .join("\n\n");
}

function questionText({ id, kind, ask, command, choices }: AskedQuestion, index: number): string {
  return [
    `Question ${index + 1} (${id}): ${ask}${kind === "several" ? " Give all that are right." : ""}`,
    command && `\`\`\`\n${command}\n\`\`\``,
    choices.map((choice, at) => `- (${letterOf(at)}) ${choice}`).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** Reads the words after `lab answer`. */
export function readAnswer(
  questions: AskedQuestion[],
  [which = "", ...words]: string[],
): { id: string; answer: Answer } {
  const question = /^\d+$/.test(which)
    ? questions[Number(which) - 1]
    : questions.find(({ id }) => id === which);
  if (!question || words.length === 0) throw new LabError("invalid", ANSWER_USAGE);
  const { id, kind, choices } = question;
  const text = words.join(" ");
  if (text.length > LIMITS.answerChars) {
    throw new LabError(
      "invalid",
      `An answer may be at most ${LIMITS.answerChars} characters long.`,
    );
  }
  if (choices.length === 0) return { id, answer: text };

  const letters = new Set(text.toLowerCase().match(/[^\s,]/g));
  const answer = choices.filter((_, at) => letters.has(letterOf(at)));
  if (answer.length === letters.size && (kind === "several" || answer.length === 1))
    return { id, answer };
  const count = kind === "one" ? "one of the letters" : "letters from";
  throw new LabError("invalid", `Give ${count} a to ${letterOf(choices.length - 1)}.`);
}

function letterOf(index: number): string {
  return String.fromCharCode("a".charCodeAt(0) + index);
}
