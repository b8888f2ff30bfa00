import { guardedPaths } from "@shellyard/policy";
import { type Guardrails, WORKSPACE } from "@shellyard/protocol";
import { withoutBlocked } from "../blocked/without-blocked.ts";
import type { Action } from "../tools/tools.ts";
import { commandsIn } from "../turn/recall.ts";
import type { Change } from "../turn/trajectory.ts";
import type { Turn } from "../turn/turn.ts";
import type { CommandResult } from "../turn/tutor-sandbox.ts";
import type { Ruled } from "./gate.ts";
import { onlyLooks } from "./judge.ts";
import { observeChanges } from "./observe-changes.ts";

/** What bash itself returns for a command that it could not start. */
const COULD_NOT_START = 126;

/** Carries out an action that the gate has let through, with the kernel backing the decision. */
export async function execute(
  { command, historyLimit }: Action,
  { decision, guardrails, cwd }: Ruled,
  turn: Turn,
): Promise<CommandResult & { changes?: Change[] | undefined }> {
  const quiet = { cwd, timedOut: false, truncated: false };
  if (historyLimit) {
    return { ...quiet, exitCode: 0, output: await history(turn, guardrails, historyLimit) };
  }

  const confined = decision.decision === "run" || onlyLooks(decision);
  const changes = await observeChanges(decision, turn.sandbox.files);
  try {
    const result = await turn.sandbox.run({
      command,
      cwd,
      signal: turn.signal,
      ...guards(guardrails),
      ...(confined ? { writable: decision.writable } : { keepBackground: true }),
    });
    const { exitCode, output, timedOut, truncated } = result;
    return { exitCode, output, timedOut, truncated, cwd: result.cwd, changes: await changes() };
  } catch (error) {
    if (!ranNothing(error)) throw error;
    return { ...quiet, exitCode: COULD_NOT_START, output: error.message, changes: [] };
  }
}

/** The paths that the kernel keeps from a command. */
export function guards(guardrails: Guardrails): Record<"blocked" | "readOnly", string[]> {
  return {
    blocked: guardedPaths(guardrails.blockedPaths, WORKSPACE),
    readOnly: guardedPaths(guardrails.readOnlyPaths, WORKSPACE),
  };
}

function ranNothing(error: unknown): error is Error {
  const code = error instanceof Error && "code" in error ? error.code : undefined;
  return code === "exhausted" || code === "not-found" || code === "not-directory";
}

async function history(turn: Turn, guardrails: Guardrails, limit: number): Promise<string> {
  const events = await withoutBlocked(turn.history, guardrails, turn.sandbox);
  const commands = commandsIn(events).slice(-limit);
  const lines = commands.map(({ actor, command, exitCode }, index) => {
    const status = exitCode === 0 ? "" : `, exit code ${exitCode ?? "unknown"}`;
    return `${String(index + 1).padStart(5)}  ${command}  # ${actor}${status}\n`;
  });
  return lines.join("");
}
