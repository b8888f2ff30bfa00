import type { Observation } from "../state/observation.ts";
import type { State } from "../state/state.ts";
import type { Signal } from "./signal.ts";

const FLOOD_LINES = 100;
const SCRIPT_COMMANDS = 15;
const WIDE_SEARCH =
  /\bfind +[/~.]\/?(?: |$)|\bgrep +-\w*[rR].* [/~.*]\/?(?: |$)|\bls +-\w*R|\blocate /m;

/** The tries of a command since another step last did something that could alter its result. */
function triesOf(command: string, steps: readonly Observation[]): Observation[] {
  const isSame = (step: Observation): boolean => step.command.trim() === command.trim();
  const alters = ({ movedTo, changes, worked, onlyLooks }: Observation): boolean =>
    movedTo !== undefined || (changes ? changes.length > 0 : worked && !onlyLooks);
  const since = steps.findLastIndex((step) => alters(step) && (step.worked || !isSame(step)));
  return steps.slice(since + 1).filter(isSame);
}

export function repeatedFailure({ steps }: State, next: Observation): Signal | undefined {
  if (triesOf(next.command, steps).filter(({ worked }) => !worked).length < 2) return undefined;
  return { detector: "repetition", reason: "That command has failed twice already." };
}

export function repetition({ steps }: State): Signal | undefined {
  const last = steps.at(-1);
  if (!last || last.status === "invalid") return undefined;
  const same = triesOf(last.command, steps).filter(({ output }) => output === last.output);
  if (same.length < 2) return undefined;
  return { detector: "repetition", reason: "The same command gave the same result again." };
}

export function isFruitlessSearch({ command, output, worked }: Observation): boolean {
  const narrows = worked && output.trim() !== "" && output.split("\n").length <= FLOOD_LINES;
  return WIDE_SEARCH.test(command) && !narrows;
}

export function broadSearch({ steps }: State): Signal | undefined {
  if (steps.slice(-2).filter(isFruitlessSearch).length < 2) return undefined;
  return { detector: "broad-search", reason: "Wide searches are not narrowing anything down." };
}

export function unusableCalls({ steps }: State): Signal | undefined {
  if (steps.slice(-2).filter(({ status }) => status === "invalid").length < 2) return undefined;
  return { detector: "protocol-fault", reason: "The last two calls could not be used." };
}

/** A script that writes may be just the job that was asked for, however long it is. */
export function oversizedScript({ steps }: State, next: Observation): Signal | undefined {
  if (steps.length > 0 || next.writes || next.programs.length <= SCRIPT_COMMANDS) return undefined;
  return { detector: "oversized-script", reason: "A long script came before any look." };
}

export function answerDrift({ goal }: State, next: Observation): Signal | undefined {
  if (goal.mode !== "answer" || !goal.onlyAsks || !next.writes) return undefined;
  return { detector: "answer-drift", reason: "This writes files, and the request was a question." };
}
