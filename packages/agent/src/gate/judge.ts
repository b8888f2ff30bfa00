import { type Decision, decide, type FileView } from "@shellyard/policy";
import { type Guardrails, WORKSPACE } from "@shellyard/protocol";

/** Why a turn may look at files but not change them. */
export type Restraint = "hints-only" | "explain-only";

const RESTRAINT_REASONS: Record<Restraint, string> = {
  "hints-only": "The tutor is giving hints only, so changing files is up to you.",
  "explain-only": "You asked for an explanation, so the tutor does not change any files.",
};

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

/** Tightens a decision, so that under a restraint nothing but looking is left. */
export function restrain(decision: Decision, restraint: Restraint | undefined): Decision {
  if (!restraint || decision.decision === "refuse" || onlyLooks(decision)) return decision;
  return ruling("refuse", restraint, RESTRAINT_REASONS[restraint]);
}
