import { z } from "zod";
import { sessionState } from "./session.ts";

export const verdict = z.enum(["run", "ask", "refuse"]);
export type Verdict = z.infer<typeof verdict>;

export const actor = z.enum(["student", "tutor"]);
export type Actor = z.infer<typeof actor>;

export const turnOutcome = z.enum([
  "answered",
  "refused",
  "cancelled",
  "out-of-steps",
  "failed",
  "interrupted",
]);
export type TurnOutcome = z.infer<typeof turnOutcome>;

/** The machines on which a command of the tutor's may change what undo cannot put back. */
const beyondUndo = z.array(z.string()).optional();

/** What a command would do to the files, worked out without touching them. */
export const preview = z.object({
  changes: z.array(
    z.object({
      /** The companion that the path is on. */
      host: z.string().optional(),
      path: z.string(),
      change: z.string(),
      diff: z.string().optional(),
    }),
  ),
  /** How many further changes are not listed. */
  more: z.number().int(),
  beyondUndo,
  /** How the command ended on a copy of the files, if it was tried on one. */
  trial: z.enum(["changed", "unchanged", "failed", "stopped"]).optional(),
  /** When an approved command is asked about again: the files that changed meanwhile. */
  changedSince: z
    .object({
      files: z.array(
        z.object({ path: z.string(), change: z.enum(["created", "modified", "deleted"]) }),
      ),
      more: z.number().int(),
    })
    .optional(),
});
export type Preview = z.infer<typeof preview>;

export const checkResult = z.object({
  passed: z.boolean(),
  score: z.number(),
  checks: z.array(
    z.object({
      name: z.string(),
      passed: z.boolean(),
      points: z.number(),
      maxPoints: z.number(),
      feedback: z.string().optional(),
      output: z.string().optional().describe("The start of the student's own output, as text."),
      question: z.string().optional().describe("The id of the question that this row is for."),
      byHand: z.boolean().optional().describe("Staff mark it, so it is no part of `score`."),
    }),
  ),
});
export type CheckResult = z.infer<typeof checkResult>;

/** A result with what it is worth. Work that is in no gradebook has no `mark`. */
export const markedResult = checkResult.extend({
  daysLate: z.int().optional(),
  credit: z.number().optional().describe("The score after the late rule."),
  mark: z.number().optional().describe("The gradebook's: the best credit, or an override."),
  overridden: z.boolean().optional(),
  held: z
    .boolean()
    .optional()
    .describe("The result is held until its release: `passed`, `score` and `checks` say nothing."),
  collected: z.boolean().optional().describe("The lab took this work when time was up."),
  attemptsLeft: z.int().optional().describe("Where the assignment has a cap."),
  byHand: z.enum(["awaited", "given"]).optional().describe("If staff give a part of the mark."),
});
export type MarkedResult = z.infer<typeof markedResult>;

/** What a student gets in place of a result that is held. */
export const HELD_RESULT: MarkedResult = { held: true, passed: false, score: 0, checks: [] };

const turnId = z.uuid();
/** Ties a tutor command's decision, approval, result and change together. */
const commandId = z.uuid();
const change = z.object({ commandId, command: z.string(), paths: z.array(z.string()) });
const reversal = change.extend({
  /** Paths of the change that the student chose to leave as they were. */
  kept: z.array(z.string()).optional(),
});

/** For what the tutor did or said: a digest of the paths that were blocked at the time. */
const screened = z.string().optional();

/** The `data` of each type of event in a session's log. */
export const eventData = {
  "session.state": z.object({ state: sessionState, reason: z.string().optional() }),
  /** Something that the student should know, and that is no part of the tutor's answer. */
  "session.notice": z.object({
    kind: z.string(),
    text: z.string(),
    turnId: turnId.optional(),
    /** Whether resetting the sandbox would help. */
    offerReset: z.boolean().optional(),
  }),
  "student.message": z.object({ turnId, text: z.string() }),
  "staff.message": z.object({ from: z.string(), text: z.string() }),
  "staff.action": z.object({
    from: z.string(),
    action: z.enum(["watch", "reset", "end", "lower-hand", "pause-tutor", "resume-tutor"]),
  }),
  "hand.raised": z.object({ note: z.string() }),
  "tutor.message": z.object({
    turnId,
    text: z.string(),
    source: z.enum(["model", "builtin"]),
    /** "Try next" steps, each a message that the student can send with a click. */
    suggestions: z.array(z.string()).optional(),
    /** The monitor could not match this reply with what was observed. */
    unverified: z.boolean().optional(),
    screened,
  }),
  "policy.decision": z.object({
    turnId,
    commandId,
    command: z.string(),
    cwd: z.string(),
    decision: verdict,
    rule: z.string(),
    reason: z.string(),
    /** The part of the line at fault. */
    fragment: z.string().optional(),
    safer: z.string().optional(),
    policyVersion: z.string(),
  }),
  "approval.requested": z.object({
    turnId,
    commandId,
    approvalId: z.uuid(),
    command: z.string(),
    preview,
    expiresAt: z.iso.datetime(),
  }),
  "approval.answered": z.object({
    approvalId: z.uuid(),
    approve: z.boolean(),
    /** Set when the student never answered, which counts as no. */
    lapsed: z.enum(["expired", "cancelled"]).optional(),
  }),
  /** In *show me* mode: the command was not run, and is left for the student. */
  "command.suggested": z.object({ turnId, commandId, command: z.string() }),
  /** A turn's suggested commands as one line, and whether the prompt was free to take it. */
  "prompt.offered": z.object({ turnId, line: z.string(), placed: z.boolean() }),
  "command.finished": z.object({
    actor,
    command: z.string(),
    /** Where the command started. */
    cwd: z.string(),
    /** Null when a crash left the outcome unknown, or the command was cut short. */
    exitCode: z.number().int().nullable(),
    output: z.string(),
    truncated: z.boolean().optional(),
    timedOut: z.boolean().optional(),
    /** It was still running when its sandbox was reset, suspended or lost. */
    cutShort: z.boolean().optional(),
    /** The terminal that it was typed in, unless that is the first. */
    terminal: z.number().int().optional(),
    turnId: turnId.optional(),
    commandId: commandId.optional(),
    beyondUndo,
    screened,
  }),
  /** A tutor command changed these workspace paths, and can be undone. */
  "change.recorded": change,
  "change.undone": reversal,
  /** The student took back their undo. */
  "change.redone": reversal,
  "monitor.intervention": z.object({ turnId, kind: z.string(), text: z.string() }),
  "check.result": markedResult.extend({ attempt: z.number().int().optional() }),
  "answer.submitted": z.object({ answer: z.string() }),
  "command.explained": z.object({ command: z.string() }),
  "hint.shown": z.object({ number: z.number().int() }),
  "turn.ended": z.object({
    turnId,
    outcome: turnOutcome,
    tokens: z.object({ input: z.number().int(), output: z.number().int() }).optional(),
  }),
};

export type EventType = keyof typeof eventData;
export type EventData<Type extends EventType> = z.infer<(typeof eventData)[Type]>;

/** An event that has yet to be given its place in a log. */
export type NewEvent = { [Type in EventType]: { type: Type; data: EventData<Type> } }[EventType];

/** An event in a session's log. `seq` counts from 1, without gaps. */
export type SessionEvent = NewEvent & { seq: number; at: string };

/** A notice for an open page. It is not stored, since missing one does no harm. */
export type LiveSignal =
  /** With `restart`, the draft streamed so far is withdrawn. */
  | { type: "tutor.delta"; turnId: string; text: string; restart?: true }
  | { type: "model.queue"; turnId: string; place: number }
  | { type: "cwd.changed"; cwd: string }
  | { type: "terminals.changed" }
  | { type: "files.changed" };
