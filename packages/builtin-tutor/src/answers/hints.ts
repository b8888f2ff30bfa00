import type { Situation } from "@shellyard/agent";
import { outline } from "@shellyard/policy";
import type { Message } from "../prose/prose.ts";

const NEXT = ["Give me another hint", "List the files here", "Explain my last command"];

/** The gentlest of the exercise's hints that the student has not had yet. */
export function nextHint({ task, pastTurns }: Situation): Message {
  if (!task) {
    return {
      text: "No exercise is open, so I have no hints for one. Tell me what you are trying to do.",
    };
  }
  const { hints, hintsShown = 0, instructions } = task;
  const wasSaid = (hint: string) => pastTurns.some(({ answer }) => answer.includes(hint));
  const index = hints.findIndex((hint, position) => position >= hintsShown && !wasSaid(hint));
  if (index >= 0) return { text: `Hint ${index + 1}: ${hints[index]}`, next: NEXT };
  const last = hints.at(-1);
  return {
    text: last
      ? `That is every hint I may give for now. The last one was: ${last}`
      : `I have no hint to give for now. Read the task once more, and try one small piece of it:\n\n${instructions}`,
    next: NEXT.slice(1),
  };
}

/** Points at the program for a job, and keeps its arguments back. */
export function pointAtProgram(command: string): Message {
  // What comes before the last `&&` only prepares for the job.
  const { commands } = outline(command);
  const program = commands[commands.findLastIndex(({ next }) => next === "&&") + 1]?.name;
  return {
    text: `I am giving hints only, so the typing is yours. Have a look at \`${program}\`: \`${program} --help\` shows how it is used.`,
    next: [`What does ${program} do?`],
  };
}
