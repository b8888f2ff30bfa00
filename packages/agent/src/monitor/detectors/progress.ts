import { mutates, type Observation, succeeded } from "../observation.ts";
import type { Signal } from "../signal.ts";
import type { State } from "../state.ts";

const SAME_RESULTS = 3;
const FRUITLESS_SEARCHES = 2;
const LONG_OUTPUT_LINES = 100;
const SCRIPT_LINES = 12;
const SCRIPT_CHARACTERS = 800;

const squeezed = (text: string): string => text.trim().replace(/\s+/g, " ");

/** The steps since anything last changed: before that, a second look could see something new. */
function sinceLastChange(steps: readonly Observation[]): Observation[] {
  const changed = (step: Observation) =>
    step.movedTo !== undefined ||
    (step.changes ? step.changes.length > 0 : mutates(step) && succeeded(step));
  return steps.slice(Math.max(0, steps.findLastIndex(changed)));
}

/** How often a command has been tried with nothing changing in between. */
export function timesTried(steps: readonly Observation[], command: string): number {
  const isSame = (step: Observation) => squeezed(step.command) === squeezed(command);
  // What the command itself changed on its way to failing is no reason to expect better of it.
  const others = steps.map((step) =>
    isSame(step) && !succeeded(step) ? { ...step, changes: [] } : step,
  );
  return sinceLastChange(others).filter(isSame).length;
}

export function repetition({ steps }: Pick<State, "steps">): Signal | undefined {
  const tried = steps.filter(({ status }) => status !== "invalid");
  const last = tried.at(-1);
  if (!last) return undefined;
  const same = (step: Observation) => squeezed(step.output) === squeezed(last.output);
  if (
    timesTried(
      tried.filter((step) => same(step) || mutates(step) || step.movedTo),
      last.command,
    ) >= 2
  ) {
    return { detector: "repetition", reason: "The same command gave the same result again." };
  }
  const recent = tried.slice(-SAME_RESULTS);
  const fruitless = (step: Observation) =>
    !succeeded(step) || (step.weakness !== undefined && !mutates(step) && !step.movedTo);
  return recent.length === SAME_RESULTS && recent.every((step) => same(step) && fruitless(step))
    ? { detector: "repetition", reason: "Different commands keep giving the same result." }
    : undefined;
}

function isBroadSearch({ command }: Observation): boolean {
  return /\bfind +[/~.]\/?(?: |$)|\bgrep +-\w*[rR].* [/~.*]\/?(?: |$)|\bls +-\w*R|\blocate /m.test(
    command,
  );
}

export function broadSearch({ ran }: Pick<State, "ran">): Signal | undefined {
  const recent = ran.slice(-FRUITLESS_SEARCHES);
  const narrowsNothing = (step: Observation) =>
    step.error || step.weakness || step.output.split("\n").length > LONG_OUTPUT_LINES;
  return recent.length === FRUITLESS_SEARCHES &&
    recent.every((step) => isBroadSearch(step) && narrowsNothing(step))
    ? { detector: "broad-search", reason: "Wide searches are not narrowing anything down." }
    : undefined;
}

/** Text that is being saved to a file is content, however long, unless only an answer is wanted. */
const SAVED_TEXT =
  /^(?:cat|tee)\b.*<<-? ?(['"]?)(\w+)\1.*\n[\s\S]*?\n\2$|^(?:echo|printf) (?:-n )?'(?:[^']|'\\'')*' >/gm;

export function oversizedScript({ goal, ran }: State, command: string): Signal | undefined {
  const script = goal.mode === "answer" ? command : command.replace(SAVED_TEXT, "");
  const lines = script.split("\n").filter((line) => !/^\s*(?:#|$)/.test(line));
  const large = lines.length > SCRIPT_LINES || lines.join("\n").length > SCRIPT_CHARACTERS;
  const hasLooked = ran.some((step) => succeeded(step) && !step.weakness);
  return large && !hasLooked
    ? { detector: "oversized-script", reason: "A long script came before any look at the files." }
    : undefined;
}

const CALL_AS_TEXT = /<tool_call>|^\s*\{\s*"(?:name|command|arguments)"\s*:/;

export function protocolFault({ steps }: State, answer?: string): Signal | undefined {
  const fault = (reason: string): Signal => ({ detector: "protocol-fault", reason });
  if (answer === undefined) {
    return steps.at(-1)?.status === "invalid"
      ? fault("The last call could not be used.")
      : undefined;
  }
  return CALL_AS_TEXT.test(answer) ? fault("The reply is a tool call written as text.") : undefined;
}
