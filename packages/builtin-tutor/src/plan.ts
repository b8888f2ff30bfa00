import { posix } from "node:path";
import { Question } from "./grammar/question.ts";
import type { Context } from "./grammar/rule.ts";
import type { Words } from "./grammar/words.ts";
import { interpret, type Meaning } from "./interpret.ts";
import { focusAfter, focusOn, printsPaths } from "./workspace/focus.ts";

export interface PlannedStep {
  words: Words;
  meaning: Meaning;
}

/** The words at which a request stopped making sense, and what to ask about them, if anything. */
export interface Unresolved {
  words: Words;
  question?: Question | undefined;
}

export const MOST_STEPS = 9;
const MOST_WORDS_IN_STEP = 40;
const JOINTS = new Set(["and", "then", "but", "without"]);

/**
 * Cuts a request into steps, all of which are understood, or else says where that failed. Each step is
 * read against the files as the steps before it should leave them, so that nothing has to be run
 * before the last word has been accounted for.
 */
export async function plan(
  words: Words,
  context: Context,
  stepsLeft = MOST_STEPS + 1,
): Promise<PlannedStep[] | Unresolved> {
  // One step too many is planned, so that the caller can say that this is the trouble.
  if (words.length === 0 || stepsLeft === 0) return [];
  const ends = stepEnds(words);
  let unresolved: Unresolved | undefined;
  for (const end of ends.filter((length) => length <= MOST_WORDS_IN_STEP)) {
    const step = words.slice(0, end);
    const meaning = await interpret(step, context);
    if (meaning instanceof Question) {
      unresolved = clearer(unresolved, { words: step, question: meaning });
    } else if (meaning) {
      const rest = await planRest(
        step,
        words.slice(end),
        expectedAfter(meaning, context),
        stepsLeft - 1,
      );
      if (Array.isArray(rest)) {
        // In "a file saying hello and goodbye", the last word may be text, so it is asked about.
        const isDoubted = unresolved?.question && !unresolved.question.details.isGuess;
        if (isDoubted && rest[0]?.meaning.kind !== "action") break;
        return [{ words: step, meaning }, ...rest];
      }
      unresolved = clearer(unresolved, rest);
    }
  }
  return unresolved ?? { words: words.slice(0, ends[0]) };
}

/** "move a to b and c to d" leaves out the second verb. */
async function planRest(
  step: Words,
  rest: Words,
  context: Context,
  stepsLeft: number,
): Promise<PlannedStep[] | Unresolved> {
  const steps = await plan(rest, context, stepsLeft);
  const mayShareVerb = /^(?:move|copy|rename)$/.test(step[0]?.key ?? "") && rest[0]?.key === "and";
  if (Array.isArray(steps) || !mayShareVerb) return steps;
  const again = await plan([...step.slice(0, 1), ...rest.slice(1)], context, stepsLeft);
  return Array.isArray(again) ? again : steps;
}

/** Where the first step could end, latest first. It cannot run on past a full stop or "then". */
function stepEnds(words: Words): number[] {
  const last = words.findIndex(
    ({ punctuation }, index) =>
      /[.;?]/.test(punctuation) || (index > 0 && words[index + 1]?.key === "then"),
  );
  const sentence = last < 0 ? words : words.slice(0, last + 1);
  const inner = sentence.flatMap(({ key }, index) =>
    index > 0 && (JOINTS.has(key) || /[,!]/.test(sentence[index - 1]?.punctuation ?? ""))
      ? [index]
      : [],
  );
  return [sentence.length, ...inner.toReversed()];
}

/** A sure question says most about what went wrong, and a guess least. */
function clearer(first: Unresolved | undefined, second: Unresolved): Unresolved {
  const rank = ({ question }: Unresolved): number =>
    !question ? 1 : question.details.isGuess ? 0 : 2;
  return first && rank(first) >= rank(second) ? first : second;
}

/** The context of the next step, if this one does what it should. */
export function expectedAfter(meaning: Meaning, context: Context): Context {
  const { workspace, focus } = context;
  if (meaning.kind === "answer") return context;
  if (meaning.kind === "remark")
    return { ...context, focus: meaning.about ? focusOn(focus, [meaning.about]) : focus };
  const { command, effects = {} } = meaning.action;
  // What a search will find is not known yet, so one made-up file stands for it.
  const found = printsPaths(command) ? posix.join(workspace.cwd, "…", "…") : undefined;
  return {
    ...context,
    workspace: workspace.after(found ? { writes: [{ path: found, kind: "file" }] } : effects),
    focus: focusAfter(focus, { command, cwd: workspace.cwd, exitCode: 0, output: found ?? "" }),
  };
}
