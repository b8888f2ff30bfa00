import { type Decision, decide, type FileView } from "@shellyard/policy";
import { type Guardrails, WORKSPACE } from "@shellyard/protocol";

/** Asks the policy about a command in a student's workspace. */
export function judge(
  command: string,
  cwd: string,
  guardrails: Guardrails,
  files: FileView,
): Promise<Decision> {
  const { profile } = guardrails;
  return decide({ command, cwd, workspace: WORKSPACE, profile, guardrails, files });
}

/** A decision of the gate's own, about something that touches no file. */
export function ruling(decision: Decision["decision"], rule: string, reason: string): Decision {
  return { decision, rule, reason, effects: [], kind: "inspection", writable: [] };
}

export function onlyLooks({ kind, effects }: Decision): boolean {
  const harmless = effects.every((effect) => effect.kind === "read" || effect.kind === "enter");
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
