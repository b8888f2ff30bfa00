import { isDeepStrictEqual } from "node:util";
import type { EventData, EventType } from "@shellyard/protocol";
import { jobOf } from "../students/jobs.ts";
import type { RunRecord, StudentRecord } from "./record.ts";
import { losses, secondsToWork } from "./timings.ts";

/** In seconds. */
export interface Bounds {
  /** From the loss of a sandbox to a working terminal. */
  takeover: number;
  /** Of work, when a sandbox is lost. */
  loss: number;
  /** Past this, a wait counts as one for ever. */
  patience: number;
}

export const PROMISED: Bounds = { takeover: 30, loss: 10, patience: 60 };

/** Yields a sentence for each breach. */
type Check = (run: RunRecord, bounds: Bounds) => Iterable<string>;
type StudentCheck = (student: StudentRecord, run: RunRecord, bounds: Bounds) => Iterable<string>;

const INVARIANTS = {
  "no acknowledged event is lost": each(eventsKept),
  "no log has a gap": each(withoutGaps),
  "no tutor command runs twice": each(runOnce),
  "no tutor command runs without its decision": each(decidedFirst),
  "the audit's chain is whole": (run) => run.audit.faults,
  "no container or network is left over": (run) => run.leftovers,
  "no student waits for ever": (run, bounds) => [...run.gaveUpOn, ...each(served)(run, bounds)],
  "a restarted worker takes its sandboxes back": takenBack,
  "a student goes on elsewhere in time": each(goesOn),
  "little work is lost": each(workKept),
  "a thawed worker writes nothing": fenced,
  "nothing crashes": (run) => [...run.crashes, ...run.students.flatMap((s) => s.serverErrors)],
} satisfies Record<string, Check>;

/** The breaches of each invariant. */
export function checkInvariants(run: RunRecord, bounds: Bounds): Record<string, string[]> {
  return Object.fromEntries(
    Object.entries<Check>(INVARIANTS).map(([name, check]) => [name, [...check(run, bounds)]]),
  );
}

function each(check: StudentCheck): Check {
  return (run, bounds) =>
    run.students.flatMap((student) =>
      [...check(student, run, bounds)].map((breach) => `${student.name}: ${breach}`),
    );
}

function logged<Type extends EventType>({ log }: StudentRecord, type: Type) {
  return log.flatMap(({ seq, ...event }) =>
    event.type === type ? [{ seq, ...(event.data as EventData<Type>) }] : [],
  );
}

function* eventsKept(student: StudentRecord) {
  const bySeq = new Map(student.log.map((event) => [event.seq, event]));
  for (const event of student.streamed) {
    if (!isDeepStrictEqual(bySeq.get(event.seq), event)) yield `event ${event.seq} is not as sent`;
  }
  const messages = new Set(logged(student, "student.message").map(({ turnId }) => turnId));
  for (const { turnId } of student.turns) {
    if (!messages.has(turnId)) yield `the message of turn ${turnId} is gone`;
  }
  const answers = new Map(
    logged(student, "approval.answered").map((a) => [a.approvalId, a.approve]),
  );
  for (const { approvalId, approve } of student.answers) {
    if (answers.get(approvalId) !== approve) yield `the answer to ${approvalId} is gone`;
  }
}

function* withoutGaps({ log, streamed, lastSeq }: StudentRecord) {
  for (const [name, events] of Object.entries({ log, stream: streamed })) {
    const wrong = events.findIndex(({ seq }, index) => seq !== index + 1);
    if (wrong >= 0) yield `the ${name} has event ${events[wrong]?.seq} in place ${wrong + 1}`;
    else if (events.length !== lastSeq) yield `the ${name} ends at ${events.length} of ${lastSeq}`;
  }
}

function* runOnce(student: StudentRecord) {
  const results = logged(student, "command.finished").filter(({ actor }) => actor === "tutor");
  const evidence = { stamps: student.stamps, results: results.map(({ command }) => command) };
  for (const [kind, texts] of Object.entries(evidence)) {
    for (const [job, { length }] of Map.groupBy(texts, jobOf)) {
      if (job && length > 1) yield `${job} left ${length} ${kind}`;
    }
  }
}

function* decidedFirst(student: StudentRecord, { audit }: RunRecord) {
  const decisions = logged(student, "policy.decision");
  const results = logged(student, "command.finished");
  const answers = logged(student, "approval.answered");
  const approved = logged(student, "approval.requested")
    .filter(({ approvalId }) => answers.some((a) => a.approvalId === approvalId && a.approve))
    .map(({ commandId }) => commandId);

  for (const job of new Set(student.stamps.map(jobOf))) {
    const decision = decisions.findLast(({ command }) => jobOf(command) === job);
    if (!decision) {
      yield `${job} ran with no decision in the log`;
      continue;
    }
    const { commandId, seq } = decision;
    const cleared =
      decision.decision === "run" || (decision.decision === "ask" && approved.includes(commandId));
    if (!cleared) yield `${job} ran without being cleared`;
    if (!audit.decided.includes(commandId)) yield `${job} ran with no decision in the audit`;
    if (!results.some((result) => result.commandId === commandId && result.seq > seq)) {
      yield `${job} ran, and no result follows its decision`;
    }
  }
}

function* served(student: StudentRecord, run: RunRecord, { patience }: Bounds) {
  const ends = logged(student, "turn.ended");
  for (const { turnId } of logged(student, "student.message")) {
    const { length } = ends.filter((end) => end.turnId === turnId);
    if (length !== 1) yield `turn ${turnId} ended ${length} times`;
  }
  for (const { turnId, sentAt, endedAt = Infinity } of student.turns) {
    if (endedAt - sentAt > patience * 1_000) yield `turn ${turnId} took over ${patience} s`;
  }
  const signsOfLife = student.lines.flatMap(({ confirmedAt }) => confirmedAt ?? []);
  const moments = [...signsOfLife.toSorted((a, b) => a - b), run.endedAt];
  const silences = moments.slice(1).map((moment, index) => moment - (moments[index] ?? 0));
  if (silences.length === 0 || Math.max(...silences) > patience * 1_000) {
    yield `the terminal was dead for over ${patience} s`;
  }
  if (!student.servedAtEnd) yield "the tutor did not work after the last fault";
}

function* takenBack({ faults }: RunRecord) {
  for (const { kind, displaced } of faults) {
    if (kind.startsWith("worker-killed") && displaced.length > 0) {
      yield `after ${kind}, ${displaced.length} sandboxes were replaced`;
    }
  }
}

function* goesOn(student: StudentRecord, { faults }: RunRecord, { takeover }: Bounds) {
  for (const fault of faults.filter(({ displaced }) => displaced.includes(student.sessionId))) {
    const seconds = secondsToWork(student, fault);
    if (seconds > takeover) yield `${seconds} s without a terminal after ${fault.kind}`;
  }
}

function* workKept(student: StudentRecord, run: RunRecord, { loss }: Bounds) {
  for (const { line, fault, seconds } of losses(student, run)) {
    if (!fault) yield `line ${line} is gone, though no sandbox was lost after it`;
    else if (seconds > loss) yield `line ${line}, from ${seconds} s before ${fault.kind}, is gone`;
  }
}

function* fenced({ faults, writes }: RunRecord) {
  for (const { thaw, displaced } of faults) {
    for (const { worker, sessionId, table, at } of writes) {
      const isThawed = worker === thaw?.worker && at >= thaw.from && at <= thaw.to;
      if (isThawed && displaced.includes(sessionId))
        yield `${worker} wrote ${table} of ${sessionId}`;
    }
  }
}
