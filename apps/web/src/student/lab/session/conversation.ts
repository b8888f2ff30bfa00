import type { EventData, EventType, LiveSignal, SessionEvent } from "@shellyard/protocol";

/** All that is known of one command of the tutor's, from its decision to its undoing. */
export interface TutorCommand {
  command: string;
  decision?: EventData<"policy.decision">;
  approval?: EventData<"approval.requested">;
  answer?: EventData<"approval.answered">;
  result?: EventData<"command.finished">;
  /** Left for the student to run. */
  suggested?: EventData<"command.suggested">;
  /** Whether it is at their prompt as far as the log shows, or has been. */
  prompt?: "waiting" | "past";
  /** The `seq` of the event that last made, undid or redid its change, if it made one. */
  changeSeq?: number;
  undone?: boolean;
  /** The last undo or redo left some of its paths alone. */
  inPart?: boolean;
}

const SHOWN_AS_THEY_ARE = [
  "student.message",
  "tutor.message",
  "staff.message",
  "staff.action",
  "session.notice",
  "monitor.intervention",
  "change.undone",
  "prompt.offered",
  "change.redone",
  "turn.ended",
] as const satisfies EventType[];

const CHANGES_EXERCISE: EventType[] = [
  "session.state",
  "check.result",
  "hint.shown",
  "answer.submitted",
];

type ShownEvent = Extract<SessionEvent, { type: (typeof SHOWN_AS_THEY_ARE)[number] }>;
type CommandEntry = { type: "command"; seq: number; commandId: string; data: TutorCommand };
export type Entry = ShownEvent | CommandEntry;

/** A session's log, folded into what the chat shows. */
export interface Conversation {
  lastSeq: number;
  entries: Entry[];
  /** Turns that have not ended, oldest first. The tutor is working on the first. */
  openTurns: string[];
  /** The part of the tutor's next message that has been streamed so far. */
  draft: string;
  /** The turn's place in line for the model, while it waits. */
  modelPlace?: number;
  /** The last command that the student typed. */
  lastTyped?: EventData<"command.finished">;
  lastState?: EventData<"session.state">;
  /** The `seq` of the last event that may have changed the exercise's pane. */
  exerciseSeq?: number;
}

export const NO_CONVERSATION: Conversation = { lastSeq: 0, entries: [], openTurns: [], draft: "" };

export function follow(before: Conversation, update: SessionEvent | LiveSignal): Conversation {
  if (!("seq" in update)) return followSignal(before, update);
  if (update.seq <= before.lastSeq) return before;
  const after = { ...before, lastSeq: update.seq, entries: addEntry(before.entries, update) };

  if (update.type === "session.state") after.lastState = update.data;
  if (CHANGES_EXERCISE.includes(update.type)) after.exerciseSeq = update.seq;
  if (update.type === "student.message")
    after.openTurns = [...before.openTurns, update.data.turnId];
  if (update.type === "turn.ended") {
    after.openTurns = before.openTurns.filter((id) => id !== update.data.turnId);
  }
  if (update.type === "command.finished" && update.data.actor === "student")
    after.lastTyped = update.data;
  return endsDraft(update, before.openTurns[0])
    ? { ...after, draft: "", modelPlace: undefined }
    : after;
}

/** The command that waits for the student's answer, if one does. */
export function pendingApproval({ entries, openTurns }: Conversation): CommandEntry | undefined {
  const last = entries.findLast((entry) => entry.type === "command");
  const { approval, answer } = last?.data ?? {};
  return approval && !answer && openTurns.includes(approval.turnId) ? last : undefined;
}

/** The command whose change an undo would take back, or a redo bring back. */
export function nextTo(direction: "undo" | "redo", { entries }: Conversation): Entry | undefined {
  return entries
    .filter((entry) => entry.type === "command")
    .filter(({ data }) => data.changeSeq && Boolean(data.undone) === (direction === "redo"))
    .sort((a, b) => (a.data.changeSeq ?? 0) - (b.data.changeSeq ?? 0))
    .at(-1);
}

function followSignal(before: Conversation, signal: LiveSignal): Conversation {
  if (!("turnId" in signal) || !before.openTurns.includes(signal.turnId)) return before;
  return signal.type === "tutor.delta"
    ? { ...before, draft: before.draft + signal.text, modelPlace: undefined }
    : { ...before, modelPlace: signal.place || undefined };
}

/** Whether the model's reply is over: delivered, turned into a command, held back or cut off. */
function endsDraft(event: SessionEvent, currentTurn: string | undefined): boolean {
  switch (event.type) {
    case "tutor.message":
    case "policy.decision":
    case "monitor.intervention":
    case "turn.ended":
      return event.data.turnId === currentTurn;
    default:
      return false;
  }
}

function addEntry(entries: Entry[], event: SessionEvent): Entry[] {
  const { seq } = event;
  switch (event.type) {
    case "policy.decision":
      return amend(entries, seq, event.data, { decision: event.data });
    case "approval.requested":
      return amend(entries, seq, event.data, { approval: event.data, answer: undefined });
    case "approval.answered":
      return entries.map((entry) =>
        entry.type === "command" && entry.data.approval?.approvalId === event.data.approvalId
          ? { ...entry, data: { ...entry.data, answer: event.data } }
          : entry,
      );
    case "command.suggested":
      return amend(entries, seq, event.data, { suggested: event.data });
    case "prompt.offered":
      return event.data.placed ? atPrompt(offPrompt(entries), event.data) : [...entries, event];
    case "session.state":
      return offPrompt(entries);
    case "command.finished":
      if (event.data.actor === "student") return offPrompt(entries);
      return amend(entries, seq, event.data, { result: event.data });
    case "change.recorded":
      return amend(entries, seq, event.data, { changeSeq: seq });
    case "session.notice":
      return isRepeatedNotice(entries, event.data) ? entries : [...entries, event];
    case "tutor.message":
      return [...withoutUnusedPlan(entries, event.data), event];
    case "change.undone":
    case "change.redone": {
      const undone = event.type === "change.undone";
      const inPart = event.data.kept !== undefined;
      return [...amend(entries, seq, event.data, { undone, inPart, changeSeq: seq }), event];
    }
    default:
      return isShown(event) ? [...entries, event] : entries;
  }
}

function atPrompt(entries: Entry[], { turnId }: EventData<"prompt.offered">): Entry[] {
  return withPrompt(entries, "waiting", ({ suggested }) => suggested?.turnId === turnId);
}

/** The prompt has been used or replaced, so Enter no longer runs what was put there. */
function offPrompt(entries: Entry[]): Entry[] {
  return withPrompt(entries, "past", ({ prompt }) => prompt === "waiting");
}

function withPrompt(
  entries: Entry[],
  prompt: TutorCommand["prompt"],
  applies: (command: TutorCommand) => boolean,
): Entry[] {
  return entries.map((entry) =>
    entry.type === "command" && applies(entry.data)
      ? { ...entry, data: { ...entry.data, prompt } }
      : entry,
  );
}

/** Every turn reports an unavailable model. The chat shows that once, until the model answers. */
function isRepeatedNotice(entries: Entry[], notice: EventData<"session.notice">): boolean {
  if (!notice.turnId || notice.offerReset) return false;
  const last = entries.findLast(
    ({ type, data }) =>
      type === "session.notice" || (type === "tutor.message" && data.source === "model"),
  );
  return last?.type === "session.notice" && last.data.text === notice.text;
}

/** The monitor's opening plan was for the model. It says nothing of the built-in tutor's answer. */
function withoutUnusedPlan(entries: Entry[], message: EventData<"tutor.message">): Entry[] {
  if (message.source !== "builtin") return entries;
  return entries.filter(
    ({ type, data }) =>
      type !== "monitor.intervention" ||
      data.kind !== "opening-hint" ||
      data.turnId !== message.turnId,
  );
}

function isShown(event: SessionEvent): event is ShownEvent {
  return SHOWN_AS_THEY_ARE.some((type) => type === event.type);
}

/** Adds to what is known of a command, giving it an entry if this is its first event. */
function amend(
  entries: Entry[],
  seq: number,
  { commandId = `event-${seq}`, command }: { commandId?: string; command: string },
  update: Partial<TutorCommand>,
): Entry[] {
  const index = entries.findLastIndex((e) => e.type === "command" && e.commandId === commandId);
  const entry = entries[index];
  return entry?.type === "command"
    ? entries.with(index, { ...entry, data: { ...entry.data, ...update } })
    : [...entries, { type: "command", seq, commandId, data: { command, ...update } }];
}
