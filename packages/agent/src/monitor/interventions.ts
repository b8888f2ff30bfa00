import { posix } from "node:path";
import type { Intervention } from "../trajectory.ts";
import type { Mode } from "./goal.ts";
import type { Signal } from "./signal.ts";
import type { State } from "./state.ts";

/** What each kind of intervention asks for. A small model pays for every word of it. */
const ADVICE = {
  "read-only-hint": "Use commands that only read.",
  "verify-before-finishing": "Look at what was changed, then reply.",
  "implement-verify-answer": "Make the change, check it, then answer from the output.",
  "break-the-loop": "Try something different, or reply with what you have found.",
  "block-oversized-script": "Start with one short command that looks.",
  "gather-evidence": "Run one short command that shows the answer.",
  "commit-gate": "Do what is missing, or say only what the output shows.",
};
export type InterventionKind = keyof typeof ADVICE;

const OPENING_HINTS: Record<Exclude<Mode, "talk">, string> = {
  answer: "Look first, then answer from the output.",
  state: "Do it with a command, then reply.",
  hybrid: "Do each part with a command, then answer from the output.",
};

export function openingHint(mode: Mode): Intervention | undefined {
  if (mode === "talk") return undefined;
  const message = OPENING_HINTS[mode];
  return { kind: "opening-hint", message, summary: `Plan: ${message}`, blocks: false };
}

export function intervene(
  kind: InterventionKind,
  { reason }: Signal,
  state: State,
  options: Pick<Intervention, "blocks" | "expects">,
): Intervention {
  // One reminder is usually enough. An actor who needs a second has lost the thread.
  const adrift = state.interventions.some((earlier) => earlier.kind !== "opening-hint");
  const message = [reason, ADVICE[kind], adrift ? workingPlan(state) : ""]
    .filter(Boolean)
    .join(" ");
  return { kind, message, summary: `${reason} ${ADVICE[kind]}`, ...options };
}

function workingPlan({ goal, targets, blocked, lastMutation, lastVerification }: State): string {
  const act = lastMutation ? "" : "make the change";
  const check = lastVerification ? "" : `check ${posix.basename(targets.at(-1) ?? "it")}`;
  const steps =
    goal.effects.length > 0 ? [act, check, "reply"] : ["look", "answer from the output"];
  const forbidden = blocked.findLast(({ status }) => status !== "blocked");
  const warning = forbidden ? ` Do not retry ${forbidden.programs[0] ?? "it"}.` : "";
  return `Plan: ${steps.filter(Boolean).join(", then ")}.${warning}`;
}
