import { posix } from "node:path";
import { WORKSPACE } from "@shellyard/protocol";
import type { SandboxProcess } from "@shellyard/sandbox";
import { GradingError } from "../errors.ts";
import type { CheckOf } from "../format/check-schema.ts";
import { render, renderPattern } from "../format/template.ts";
import { absolutePath } from "../tree.ts";
import { code, type Finding, type Scene } from "./scene.ts";
import { testAll } from "./text.ts";

/** What the supervisor of the student's sandbox reports, which a snapshot cannot hold. */
export interface LiveState {
  /** Used only if no process is marked as the shell, since the kernel knows best. */
  cwd: string;
  processes: readonly (Pick<SandboxProcess, "state" | "commandLine"> &
    Partial<Pick<SandboxProcess, "isShell" | "cwd">>)[];
}

export function judgeCwd(check: CheckOf<"cwd">, scene: Scene, live?: LiveState): Finding {
  const { processes, cwd: reported } = required(live);
  const cwd = posix.resolve("/", processes.find(({ isShell }) => isShell)?.cwd || reported);
  if (cwd === absolutePath(render(check.cwd, scene.values))) return undefined;
  return `Your shell is in ${code(cwd.replace(WORKSPACE, "~"))}.`;
}

export function judgeProcess(check: CheckOf<"process">, scene: Scene, live?: LiveState): Finding {
  const alive = required(live).processes.filter(({ state }) => state !== "Z");
  const commandLines = alive.map(({ commandLine }) => commandLine);
  const matched = testAll(renderPattern(check.process, scene.values), commandLines);
  const states = alive
    .filter((_, index) => matched[index])
    .map(({ state }) => (state.toUpperCase() === "T" ? "stopped" : "running"));

  if (check.state === "gone") return states[0] && `The process is still there, and ${states[0]}.`;
  if (states.includes(check.state)) return undefined;
  return states[0] ? `The process is ${states[0]}.` : "There is no such process.";
}

function required(live: LiveState | undefined): LiveState {
  if (live) return live;
  const message = "This exercise looks at your running shell. Open the lab and check again.";
  throw new GradingError("incomplete", message);
}
