import { isFruitlessSearch } from "./detectors/progress.ts";
import { type Observation, observe } from "./state/observation.ts";

export interface TypedCommand {
  command: string;
  cwd: string;
  exitCode: number | null;
  output: string;
  at: Date;
}

export interface Stuck {
  /** For staff, as in "the same error 5 times in 4 minutes (missing path)". */
  reason: string;
  /** How many commands show it. The higher, the sooner to look in. */
  weight: number;
}

type Timed = Observation & { at: Date };

const WINDOW_MINUTES = 10;
const MOST_COMMANDS = 30;
const SAME_ERRORS = 3;
const FAILURES_IN_A_ROW = 4;
const SAME_COMMANDS = 5;
const INTERRUPTED = 130;
/** People type these between attempts without thinking, and they prove nothing either way. */
const IDLE = /^(?:ls(?: -\w+)?|pwd|clear|history|man .*|.* --help)$/;

/** Whether a person's own latest commands, oldest first, show them to be stuck at `now`. */
export function findStuck(commands: readonly TypedCommand[], now: Date): Stuck | undefined {
  const recent = commands
    .filter(
      ({ at, exitCode }) =>
        now.getTime() - at.getTime() <= WINDOW_MINUTES * 60_000 && exitCode !== INTERRUPTED,
    )
    .filter(({ command, exitCode }) => exitCode || !IDLE.test(command.trim()))
    .slice(-MOST_COMMANDS)
    .map(observeOnce);
  return sameError(recent) ?? failureStreak(recent) ?? sameCommand(recent) ?? searching(recent);
}

/** A worker asks about the same commands every few seconds, and parsing them is nearly all the work. */
const observed = new WeakMap<TypedCommand, Timed>();

function observeOnce(command: TypedCommand): Timed {
  const { at, ...typed } = command;
  const timed = observed.get(command) ?? {
    ...observe({ ...typed, tool: "terminal", status: "ran" }),
    at,
  };
  observed.set(command, timed);
  return timed;
}

function sameError(recent: readonly Timed[]): Stuck | undefined {
  const last = recent.slice(-2).findLast(({ error }) => error);
  if (!last) return undefined;
  // Once the program that was failing has worked, that trouble is over.
  const solved = recent.findLastIndex(
    ({ error, programs }) =>
      !error && (last.error === "unknown command" || programs[0] === last.programs[0]),
  );
  const same = recent
    .slice(solved + 1)
    .filter(
      ({ error, output }) =>
        error === last.error && (error !== "failure" || output === last.output),
    );
  const tag = last.error === "failure" ? "" : ` (${last.error})`;
  return same.length >= SAME_ERRORS
    ? stuck(`the same error ${same.length} times`, same, tag)
    : undefined;
}

function failureStreak(recent: readonly Timed[]): Stuck | undefined {
  const streak = recent.slice(recent.findLastIndex(({ error }) => !error) + 1);
  return streak.length >= FAILURES_IN_A_ROW
    ? stuck(`${streak.length} failed commands in a row`, streak)
    : undefined;
}

function sameCommand(recent: readonly Timed[]): Stuck | undefined {
  const last = recent.at(-1);
  const run = recent.slice(
    recent.findLastIndex(
      ({ command, output }) => command !== last?.command || output !== last.output,
    ) + 1,
  );
  return run.length >= SAME_COMMANDS
    ? stuck(`the same command and result ${run.length} times`, run)
    : undefined;
}

function searching(recent: readonly Timed[]): Stuck | undefined {
  const searches = recent.slice(recent.findLastIndex((step) => !isFruitlessSearch(step)) + 1);
  return searches.length >= FAILURES_IN_A_ROW
    ? stuck(`${searches.length} wide searches that narrowed nothing`, searches)
    : undefined;
}

function stuck(what: string, steps: readonly Timed[], detail = ""): Stuck {
  const times = steps.map(({ at }) => at.getTime());
  const minutes = Math.ceil((Math.max(...times) - Math.min(...times)) / 60_000);
  return {
    reason: `${what} in ${minutes > 1 ? `${minutes} minutes` : "a minute"}${detail}`,
    weight: steps.length,
  };
}
