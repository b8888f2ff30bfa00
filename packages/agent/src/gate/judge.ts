import { type Decision, decide, type Effect } from "@shellyard/policy";
import { type Guardrails, WORKSPACE } from "@shellyard/protocol";
import type { Turn } from "../turn/turn.ts";

/** Asks the policy about a command in a student's workspace. */
export function judge(
  command: string,
  cwd: string,
  guardrails: Guardrails,
  { sandbox: { files }, machines }: Turn,
): Promise<Decision> {
  const { profile } = guardrails;
  return decide({ command, cwd, workspace: WORKSPACE, profile, guardrails, machines, files });
}

/** A decision of the gate's own, about something that touches no file. */
export function ruling(decision: Decision["decision"], rule: string, reason: string): Decision {
  return { decision, rule, reason, effects: [], kind: "inspection", writable: [] };
}

export function isLook({ kind }: Effect): boolean {
  return kind === "read" || kind === "enter" || kind === "connect";
}

/** For an event: the machines on which the command may change what undo cannot reach, if any. */
export function beyondUndo({ beyondWorkspace = [] }: Decision): { beyondUndo?: string[] } {
  return beyondWorkspace.length > 0 ? { beyondUndo: [...beyondWorkspace] } : {};
}

export function onlyLooks({ kind, effects }: Decision): boolean {
  const harmless = effects.every(isLook);
  return kind === "inspection" && harmless;
}

/** Why a turn is not free to change files. */
export type Restraint = "hints-only" | "explain-only";

/** Hints mode refuses a change. A request that reads like a question only has it asked about. */
export function restrain(decision: Decision, restraint: Restraint | undefined): Decision {
  if (!restraint || decision.decision === "refuse" || onlyLooks(decision)) return decision;
  if (restraint === "hints-only") {
    const reason = "The tutor is giving hints only, so changing files is up to you.";
    return ruling("refuse", restraint, reason);
  }
  if (decision.decision === "ask") return decision;
  const reason = "You seem to want an explanation, and this command would change files.";
  return { ...decision, decision: "ask", rule: restraint, reason };
}
