import { expect, test } from "vitest";
import { checkInvariants, PROMISED } from "./invariants.ts";

const second = 1_000;
const ids = { turnId: "t", commandId: "c", command: "date +job1.%N >> stamps.txt" };

/** An approved command, and then a worker that freezes at 20 s and costs the line typed at 18 s. */
function soundRun() {
  const log = [
    { type: "student.message", data: { turnId: "t", text: "Run job1." } },
    { type: "policy.decision", data: { ...ids, decision: "ask" } },
    { type: "approval.requested", data: { ...ids, approvalId: "a" } },
    { type: "approval.answered", data: { approvalId: "a", approve: true } },
    { type: "command.finished", data: { ...ids, actor: "tutor", exitCode: 0 } },
    { type: "turn.ended", data: { turnId: "t", outcome: "answered" } },
  ].map((event, index) => ({ seq: index + 1, ...event }));
  const line = (typed, confirmed) => ({ typedAt: typed * second, confirmedAt: confirmed * second });
  const student = {
    name: "student1",
    sessionId: "s",
    log,
    lastSeq: log.length,
    streamed: structuredClone(log),
    turns: [{ turnId: "t", sentAt: 0, endedAt: second }],
    answers: [{ approvalId: "a", approve: true }],
    lines: [line(5, 5), line(18, 18), line(21, 38)],
    kept: [0, 2],
    stamps: ["job1.111"],
    serverErrors: [],
    servedAtEnd: true,
  };
  const fault = {
    kind: "worker-frozen",
    from: 20 * second,
    to: 20 * second,
    hit: ["s"],
    displaced: ["s"],
    thaw: { worker: "first", from: 39 * second, to: 42 * second },
  };
  const run = {
    students: [student],
    faults: [fault],
    endedAt: 55 * second,
    writes: [
      { worker: "first", sessionId: "s", table: "events", at: 19 * second },
      { worker: "second", sessionId: "s", table: "events", at: 40 * second },
    ],
    audit: { decided: ["c"], faults: [] },
    leftovers: [],
    crashes: [],
    gaveUpOn: [],
  };
  return { run, student, fault };
}

const DOCTORED = {
  "no acknowledged event is lost": {
    "a streamed event has changed": ({ student }) => (student.log[0].data.text = "Other."),
    "an accepted message is missing": ({ student }) => student.turns.push({ turnId: "u" }),
    "an accepted answer has flipped": ({ student }) => (student.answers[0].approve = false),
  },
  "no log has a gap": {
    "the log skips an event": ({ student }) => student.log.splice(2, 1),
    "the log ends early": ({ student }) => student.lastSeq++,
    "the stream repeats an event": ({ student }) => student.streamed.push(student.log[0]),
  },
  "no tutor command runs twice": {
    "a job left two stamps": ({ student }) => student.stamps.push("job1.222"),
    "a job has two results": ({ student }) => student.log.push({ ...student.log[4], seq: 7 }),
  },
  "no tutor command runs without its decision": {
    "a stamp has no decision": ({ student }) => student.stamps.push("job2.222"),
    "the command was refused": ({ student }) => (student.log[1].data.decision = "refuse"),
    "the student declined": ({ student }) => (student.log[3].data.approve = false),
    "the audit lacks the decision": ({ run }) => run.audit.decided.pop(),
    "the decision came after the result": ({ student }) => (student.log[1].seq = 9),
  },
  "the audit's chain is whole": {
    "a row is missing": ({ run }) => run.audit.faults.push("Row 2."),
  },
  "no container or network is left over": {
    "one is there": ({ run }) => run.leftovers.push("a is exited"),
  },
  "no student waits for ever": {
    "a turn has no end": ({ student }) => student.log.pop(),
    "a turn's end never reached the student": ({ student }) => delete student.turns[0].endedAt,
    "the terminal fell silent": ({ run }) => (run.endedAt = 99 * second),
    "the terminal never worked": ({ student }) => (student.lines = []),
    "the tutor stayed away": ({ student }) => (student.servedAtEnd = false),
    "the run gave up": ({ run }) => run.gaveUpOn.push("waited in vain"),
  },
  "a restarted worker takes its sandboxes back": {
    "one was replaced": ({ fault }) => (fault.kind = "worker-killed-in-command"),
  },
  "a student goes on elsewhere in time": {
    "it took 31 s": ({ student }) => (student.lines[2].confirmedAt = 51 * second),
    "it never happened": ({ student }) => student.lines.pop(),
  },
  "little work is lost": {
    "a line from 15 s before the fault is gone": ({ student }) => student.kept.shift(),
    "a line from after the fault is gone": ({ student }) => student.kept.pop(),
    "a line is gone from a sandbox that was kept": ({ fault }) => fault.displaced.pop(),
  },
  "a thawed worker writes nothing": { "it wrote": ({ run }) => (run.writes[1].worker = "first") },
  "nothing crashes": {
    "a process ended": ({ run }) => run.crashes.push("the first api ended with 1"),
    "a request got a 500": ({ student }) => student.serverErrors.push("GET /sessions/s"),
  },
};

test("a sound run breaks no invariant, and every invariant is doctored below", () => {
  const none = Object.fromEntries(Object.keys(DOCTORED).map((invariant) => [invariant, []]));
  expect(checkInvariants(soundRun().run, PROMISED)).toEqual(none);
});

test.each(
  Object.entries(DOCTORED).flatMap(([invariant, ways]) =>
    Object.entries(ways).map(([way, doctor]) => [invariant, way, doctor]),
  ),
)('"%s" is broken when %s', (invariant, _way, doctor) => {
  const record = soundRun();
  doctor(record);
  expect(checkInvariants(record.run, PROMISED)[invariant]).not.toEqual([]);
});
