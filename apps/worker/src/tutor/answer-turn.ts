import { runTurn, type TurnResult } from "@shellyard/agent";
import { builtinTutor } from "@shellyard/builtin-tutor";
import { messagesLeft, recentEvents, sessionRules, type Turn } from "@shellyard/db";
import { type EventType, policyMachinesOf, stricterMode } from "@shellyard/protocol";
import { SandboxError } from "@shellyard/sandbox";
import { tutorTask } from "../exercises/tutor-task.ts";
import type { SessionContext } from "../session-context/session-context.ts";
import { reachOf } from "../workspace/reach.ts";
import type { Approvals } from "./approvals.ts";
import { offerAtPrompt } from "./prompt.ts";
import { tryCommand } from "./trials.ts";

const HISTORY_EVENTS = 300;
const HISTORY_TYPES: EventType[] = [
  "student.message",
  "tutor.message",
  "policy.decision",
  "approval.answered",
  "command.suggested",
  "command.finished",
  "change.undone",
  "change.redone",
];

/** Runs the tutor on one message, and records how the turn ended. */
export async function answerTurn(
  context: SessionContext,
  approvals: Approvals,
  turn: Turn,
  signal: AbortSignal,
): Promise<void> {
  const { outcome, tokens } = await runTutor(context, approvals, turn, signal).finally(() =>
    context.changes.end().catch(context.services.report),
  );
  const usedModel = tokens.input + tokens.output > 0;
  const data = { turnId: turn.id, outcome, tokens: usedModel ? tokens : undefined };
  await context.journal.record({ type: "turn.ended", data });
}

/** Tells the student that a turn broke off. The turn itself is closed as interrupted. */
export function recordFailedTurn({ journal }: SessionContext, turn: Turn, error: unknown): void {
  const known = error instanceof SandboxError;
  const text = known ? error.message : "The tutor stopped on a fault of ours. Please ask again.";
  journal.note({
    type: "session.notice",
    data: { kind: "tutor-failed", text, turnId: turn.id, offerReset: known },
  });
}

async function runTutor(
  context: SessionContext,
  approvals: Approvals,
  turn: Turn,
  signal: AbortSignal,
): Promise<TurnResult> {
  const { session, journal, sandbox, directory, changes } = context;
  const { db, settings, model } = context.services;
  const [rules, left, history] = await Promise.all([
    sessionRules(db, session.id),
    messagesLeft(db, session),
    recentEvents(db, session.id, { limit: HISTORY_EVENTS, types: HISTORY_TYPES }),
  ]);
  const mode = stricterMode(turn.mode, rules.tutorMode);
  // The turn stays with this terminal, should the student turn to another meanwhile.
  const { terminal } = sandbox;
  return runTurn({
    ...(await tutorTask(context, { mode, text: turn.text, isHeld: rules.heldToHints }, signal)),
    turnId: turn.id,
    text: turn.text,
    history,
    cwd: terminal.cwd,
    mode,
    model: left === 0 ? "quota-spent" : (await model.get()).model,
    builtinTutor,
    monitored: settings.SHELLYARD_MONITOR,
    sandbox,
    machines: policyMachinesOf(sandbox.environment),
    signal,
    guardrails: async () => (await sessionRules(db, session.id)).guardrails,
    announce: (live) => journal.announce(live),
    askApproval: (request) => approvals.ask({ ...request, turnId: turn.id }, signal),
    beforeChange: (command, decision) => changes.begin(command, reachOf(decision)),
    afterChange: () => changes.end(),
    moved: (path) => directory.moveTo(path, terminal),
    suggest: (commands, cwd) => offerAtPrompt(context, { turnId: turn.id, commands, cwd }),
    tryOnCopy: (request) => tryCommand(context, request, signal),
  });
}
