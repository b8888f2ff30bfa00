import { posix } from "node:path";
import { type MachineState, OWN_HOST, WORKSPACE } from "@shellyard/protocol";
import { GradingError } from "../errors.ts";
import type { CheckOf } from "../format/check-schema.ts";
import { render, renderPattern } from "../format/template.ts";
import { hostOf } from "../machines/named-paths.ts";
import { absolutePath } from "../tree.ts";
import { type CheckContext, code, type Finding } from "./context.ts";
import { testAll } from "./text.ts";

/** What the supervisor of the student's sandbox reports, which a snapshot cannot hold. */
export interface LiveState extends MachineState {
  /** Used only if no process is marked as the shell, since the kernel's record is more reliable. */
  cwd: string;
  /** The companions, by name. */
  hosts?: Record<string, MachineState>;
}

type Process = MachineState["processes"][number];

/** What ran on the machine that a check is about. */
export function stateOf(check: object, live: LiveState | undefined): MachineState {
  const host = hostOf(check);
  return required(host === OWN_HOST ? live : live?.hosts?.[host]);
}

export function shellDirectory(live: LiveState | undefined): string {
  const { processes, cwd: reported } = required(live);
  return posix.resolve("/", processes.find(({ isShell }) => isShell)?.cwd || reported);
}

export function judgeCwd(check: CheckOf<"cwd">, context: CheckContext, live?: LiveState): Finding {
  const cwd = shellDirectory(live);
  if (cwd === absolutePath(render(check.cwd, context.values))) return undefined;
  return `Your shell is in ${code(cwd.replace(WORKSPACE, "~"))}.`;
}

/**
 * A process can fake its command line. So it counts as running only if its real program matches,
 * and as stopped only if neither its program nor its command line does.
 */
export function judgeProcess(
  check: CheckOf<"process">,
  context: CheckContext,
  live?: LiveState,
): Finding {
  const program = check.program && absolutePath(render(check.program, context.values));
  const { processes } = stateOf(check, live);
  const within = check.under
    ? descendantsOf(renderPattern(check.under, context.values), processes)
    : processes;
  const candidates = within
    .filter(({ state, runs }) => state !== "Z" && (!program || mayRun(program, runs)))
    .flatMap(({ state, commandLine, runs }) => {
      const isTrusted = runs === undefined || check.state === "gone";
      const lines = [runs?.commandLine ?? [], isTrusted ? commandLine : []].flat();
      return lines.map((line) => ({ state, line }));
    });
  const lines = candidates.map(({ line }) => line);
  const matched = testAll(renderPattern(check.process, context.values), lines);
  const states = candidates
    .filter((_, index) => matched[index])
    .map(({ state }) => (state.toUpperCase() === "T" ? "stopped" : "running"));

  if (check.state === "gone") return states[0] && `The process is still there, and ${states[0]}.`;
  if (states.includes(check.state)) return undefined;
  if (states[0]) return `The process is ${states[0]}.`;
  const isElsewhere = check.under && !judgeProcess({ ...check, under: undefined }, context, live);
  return isElsewhere
    ? "The process was not started in the right place."
    : "There is no such process.";
}

/** The children of each process that matches under its true name, and their children in turn. */
function descendantsOf(pattern: RegExp, processes: readonly Process[]): Process[] {
  const matched = testAll(
    pattern,
    processes.map(({ runs }) => runs?.commandLine ?? ""),
  );
  const childrenOf = ({ pid }: Process): Process[] =>
    processes.filter(({ parent }) => parent !== undefined && parent === pid);
  const found = new Set(processes.filter((_, index) => matched[index]).flatMap(childrenOf));
  for (const process of found) for (const child of childrenOf(process)) found.add(child);
  return [...found];
}

function mayRun(file: string, runs: Process["runs"]): boolean {
  return !runs || runs.program === file || runs.script === file;
}

function required<State>(live: State | undefined): State {
  if (live) return live;
  const message = "This exercise looks at your running shell. Open the lab and check again.";
  throw new GradingError("incomplete", message);
}
