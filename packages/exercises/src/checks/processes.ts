import { posix } from "node:path";
import type { MachineState, RunningProgram } from "@shellyard/protocol";
import type { CheckOf } from "../format/schema/check-schema.ts";
import { render, renderPattern } from "../format/schema/template.ts";
import type { LiveState } from "../machines/live-state.ts";
import { absolutePath } from "../shared/tree.ts";
import type { CheckContext, Finding } from "./context.ts";
import { stateOf } from "./live.ts";
import { testAll } from "./text.ts";

type Process = MachineState["processes"][number];

interface Match {
  /**
   * What the pattern fits: the true name of the `program` or its script, only the `arguments` after
   * that, or only the `title` that the process gives itself. A student can make up the last two.
   */
  by: "program" | "arguments" | "title";
  program: string | undefined;
  state: "running" | "stopped";
}

/**
 * A match that a student could have made up counts only where one of the exercise's own solutions
 * has no better, since that is then what its author meant. `solved` plays those solutions.
 */
export async function judgeProcess(
  check: CheckOf<"process">,
  context: CheckContext,
  live: LiveState | undefined,
  solved: () => Promise<(LiveState | undefined)[]>,
): Promise<Finding> {
  const matches = matchesOf(check, context, live);
  if (check.state === "gone") {
    return matches[0] && `The process is still there, and ${matches[0].state}.`;
  }
  const isAsWanted = ({ state }: Match): boolean => state === check.state;
  const wanted = matches.filter(isAsWanted);
  if (wanted.some(isCertain)) return undefined;

  const solutions = wanted.length > 0 ? await solved() : [];
  const meant = solutions
    .map((solution) => matchesOf(check, context, solution).filter(isAsWanted))
    .flatMap((found) => (found.some(isCertain) ? [] : found));
  if (wanted.some((match) => meant.some((model) => isAsGood(match, model)))) return undefined;

  const other = matches.find((match) => !isAsWanted(match));
  if (other) return `The process is ${other.state}.`;
  const isElsewhere =
    check.under && matchesOf({ ...check, under: undefined }, context, live).some(isCertain);
  return isElsewhere
    ? "The process was not started in the right place."
    : "There is no such process.";
}

function isCertain({ by }: Match): boolean {
  return by === "program";
}

function isAsGood(match: Match, model: Match): boolean {
  return match.by === model.by && (match.by === "arguments" || match.program === model.program);
}

function matchesOf(
  check: CheckOf<"process">,
  context: CheckContext,
  live: LiveState | undefined,
): Match[] {
  const file = check.program && absolutePath(render(check.program, context.values));
  const pattern = renderPattern(check.process, context.values);
  const { processes } = stateOf(check, live);
  const within = check.under
    ? descendantsOf(renderPattern(check.under, context.values), processes)
    : processes;
  return within
    .filter(({ state, runs }) => state !== "Z" && (!file || mayRun(file, runs)))
    .flatMap((process): Match[] => {
      const by = howItFits(pattern, process);
      const state = process.state.toUpperCase() === "T" ? "stopped" : "running";
      return by ? [{ by, program: process.runs?.program, state }] : [];
    });
}

function howItFits(pattern: RegExp, { commandLine, runs }: Process): Match["by"] | undefined {
  const line = runs?.commandLine ?? "";
  const name = runs ? nameIn(runs) : "";
  const nameless = name.replace(/\S/g, "\0") + line.slice(name.length);
  const [fitsTitle, fitsLine, fitsName, fitsNameless] = testAll(pattern, [
    commandLine,
    line,
    name,
    nameless,
  ]);
  if (runs && fitsLine) return fitsName || !fitsNameless ? "program" : "arguments";
  if (!fitsTitle) return undefined;
  // An attempt from before programs were recorded has nothing else to go by.
  return runs === undefined ? "program" : "title";
}

/** The start of a command line, as far as it says what runs: `sleep`, or `bash -e ./pump`. */
function nameIn({ program, script, commandLine }: RunningProgram): string {
  const first = commandLine.startsWith(program) ? program : (commandLine.split(" ")[0] ?? "");
  const file = posix.basename(script);
  const at = commandLine.indexOf(file, first.length);
  return at < 0 ? first : commandLine.slice(0, at + file.length);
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
