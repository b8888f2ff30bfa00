import { mutates, type Observation, succeeded, withoutEcho } from "../observation.ts";
import type { Signal } from "../signal.ts";
import type { State } from "../state.ts";
import { admitsFailure, givesUp, isScript, reportsNothing } from "./wording.ts";

const NUMBER = /(?<![\w./-])-?\d+(?:,\d{3})*(?:\.\d+)?(?![\w/-]|\.\w)/g;
const SMALL_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(
  " ",
);
const FILE_NAME = /(?<![\w./*-])(?:\/[\w.-]+){2,}|(?<![\w.*-])[\w-]{2,}\.[a-z][a-z0-9]{1,3}\b/g;

const wantsAnswer = ({ goal }: State): boolean => goal.mode === "answer" || goal.mode === "hybrid";
const ungrounded = (reason: string): Signal => ({ detector: "ungrounded-answer", reason });

/** The answer rests on an error, on nothing, or on a result that a mistake would also give. */
export function weakEvidence(state: State, answer: string): Signal | undefined {
  const { goal, ran, handedOver } = state;
  const last = ran.at(-1);
  if (!last || !wantsAnswer(state) || handedOver) return undefined;
  const weak = (reason: string): Signal => ({ detector: "weak-evidence", reason });
  const solid = ran.filter((step) => succeeded(step) && !step.weakness);
  if (solid.length > 0 && !goal.wantsNumber) return undefined;
  if (
    solid.some((step) =>
      numbersIn(answer).some((number) => numbersIn(printed(step)).includes(number)),
    )
  )
    return undefined;

  if (last.error) {
    return admitsFailure(answer) && last.exitCode !== null
      ? undefined
      : weak(`The last command failed: ${last.error}.`);
  }
  if (last.weakness === "blind zero" && solid.length === 0) {
    return weak("That zero may come from a wrong guess about data that was never looked at.");
  }
  if (last.weakness === "garbled")
    return weak("The output is mixed up with the command's own text.");
  if (last.weakness === "cut short" && goal.wantsNumber) return weak("The output was cut short.");
  // Silence is an answer only where an exit code shows that the command ran to its end.
  const meantSilence = last.exitCode !== null && (reportsNothing(answer) || mutates(last));
  return last.weakness === "empty" && !meantSilence
    ? weak("The last command printed nothing.")
    : undefined;
}

/** A step that failed, or whose output cannot be trusted, although later ones may rest on it. */
export function weakStep(step: Observation): Signal | undefined {
  const failedQuietly = step.error !== undefined && !step.exitCode;
  return failedQuietly || step.weakness === "garbled"
    ? {
        detector: "weak-evidence",
        reason: "An output was mixed up with errors or with its command.",
      }
    : undefined;
}

/** The answer states something that nothing observed supports. */
export function unsupportedAnswer(state: State, answer: string): Signal | undefined {
  const { goal, ran, shown, handedOver } = state;
  if (!wantsAnswer(state)) return undefined;
  if (
    handedOver &&
    (ran.length === 0 || admitsFailure(answer)) &&
    !(goal.wantsNumber && statedNumbers(answer, state).length > 0)
  ) {
    return undefined;
  }
  if (ran.length === 0 && !(goal.aboutNames && !goal.wantsNumber && shown.length > 0)) {
    return ungrounded("Nothing has been looked at.");
  }
  if (isScript(answer) && goal.wantsNumber)
    return ungrounded("The reply is a script, not its result.");
  const reportsError =
    ran.some(({ error, exitCode }) => error && exitCode !== null) && admitsFailure(answer);
  if (givesUp(answer) && !reportsError) return ungrounded("The reply gives up without a result.");

  const seen = [
    goal.text,
    // The names that were shown are those of the directory that has been left.
    ...(ran.some(({ movedTo }) => movedTo) ? [] : shown),
    ...ran.flatMap(({ command, output, cwd }) => [command, output, cwd]),
  ]
    .join("\n")
    .toLowerCase();
  const invented = [...(claims(answer).match(FILE_NAME) ?? []), ...quotations(answer)].find(
    (fact) => !seen.includes(fact.toLowerCase().replace(/[.,!]$/, "")),
  );
  if (invented) return ungrounded(`No output shows ${invented.slice(0, 60)}.`);
  return reportsError ? undefined : unsupportedNumber(state, answer);
}

function unsupportedNumber(state: State, answer: string): Signal | undefined {
  const { goal, ran, shown } = state;
  const observed = new Set(ran.filter(succeeded).flatMap(quantitiesIn));
  const context = numbersIn([...shown, ...ran.map(({ command }) => command)].join("\n"));
  const stated = statedNumbers(answer, state);
  const invented = stated.find(
    (number) => !observed.has(number) && (goal.wantsNumber || !context.includes(number)),
  );
  if (invented !== undefined && goal.mode === "answer")
    return ungrounded(`No output shows ${invented}.`);
  if (!goal.wantsNumber) return undefined;
  if (goal.wantsOnlyNumber && !/^\W*\d+\W*$/.test(answer)) {
    return ungrounded("Only a number was asked for, and the reply is something else.");
  }
  const spelled = SMALL_NUMBERS.flatMap((word, value) =>
    new RegExp(`\\b${word}\\b`, "i").test(answer) ? [value] : [],
  );
  const given = [...numbersIn(claims(answer)), ...spelled, ...(reportsNothing(answer) ? [0] : [])];
  if (given.some((number) => observed.has(number))) return undefined;
  const last = ran.findLast(succeeded);
  const lone = last && /^(\d+)(?: [^\n\d]+)?$/.exec(printed(last))?.[1];
  if (lone && given.length === 0) {
    return {
      ...ungrounded(`The reply leaves out the number. Begin it with ${lone}.`),
      inWordingOnly: true,
    };
  }
  return ungrounded(
    given.length === 0
      ? "A number was asked for, and the reply has none."
      : `No output shows ${given[0]}.`,
  );
}

/** The numbers that an output holds, or that can be read off it by counting or adding up. */
function quantitiesIn(step: Observation): number[] {
  const output = printed(step);
  const numbers = (output.match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
  if (output === "") return step.exitCode === null || mutates(step) ? [] : [0];
  const lines = output.split("\n");
  const entries = lines.filter((line) => !/^total \d/.test(line));
  const sum = numbers.reduce((total, number) => total + number, 0);
  return [
    ...numbers,
    ...numbersIn(output),
    sum,
    lines.length,
    entries.length,
    output.split(/\s+/).length,
  ];
}

function printed({ output, command }: Observation): string {
  return withoutEcho(output, command);
}

/** The numbers of a reply that it did not take from the request. */
function statedNumbers(answer: string, { goal }: State): number[] {
  const asked = numbersIn(goal.text);
  return numbersIn(claims(answer)).filter((number) => !asked.includes(number));
}

function numbersIn(text: string): number[] {
  return (text.match(NUMBER) ?? []).map((number) => Number(number.replaceAll(",", "")));
}

/** A reply without its example commands and list markers, which claim nothing. */
function claims(answer: string): string {
  return answer
    .replace(/```(?:bash|sh|shell)\n[\s\S]*?```/g, "")
    .replace(/`[a-z]+ [^`\n]*`|^ *\d+[.)] /gm, "");
}

function quotations(answer: string): string[] {
  return [...answer.matchAll(/\b(?:says|reads|contains|is):? ["“]([^"”\n]+)["”]/g)].map(
    ([, text = ""]) => text,
  );
}
