import { expect, test } from "vitest";
import { follow, NO_CONVERSATION, nextTo, pendingApproval } from "./conversation.ts";

const turnId = "turn";
const asked = ["student.message", { turnId, text: "tidy up" }];
const ended = ["turn.ended", { turnId, outcome: "answered" }];
const delta = (text, id = turnId) => ({ type: "tutor.delta", turnId: id, text });
const about = (type, commandId, data = {}) => [
  type,
  { turnId, commandId, command: commandId, ...data },
];
const question = [
  asked,
  about("policy.decision", "rm", { decision: "ask" }),
  about("approval.requested", "rm", { approvalId: "a1" }),
];

/** Pairs are logged events, numbered in order; objects are live signals. */
function after(...news) {
  let seq = 0;
  return news
    .map((item) => (Array.isArray(item) ? { seq: ++seq, type: item[0], data: item[1] } : item))
    .reduce(follow, NO_CONVERSATION);
}

test("a command's decision, approval and result make one entry", () => {
  const { entries } = after(
    ...question,
    ["approval.answered", { approvalId: "a1", approve: true }],
    about("command.finished", "rm", { actor: "tutor", exitCode: 0 }),
  );
  expect(entries).toMatchObject([
    { type: "student.message" },
    { data: { decision: { decision: "ask" }, answer: { approve: true }, result: { exitCode: 0 } } },
  ]);
});

test("an approval waits until it is answered or its turn ends", () => {
  const no = ["approval.answered", { approvalId: "a1", approve: false }];
  expect(pendingApproval(after(...question)).commandId).toBe("rm");
  expect(pendingApproval(after(...question, no))).toBeUndefined();
  expect(pendingApproval(after(...question, ended))).toBeUndefined();
});

test("a command that is asked about again waits again", () => {
  const conversation = after(
    ...question,
    ["approval.answered", { approvalId: "a1", approve: true }],
    about("approval.requested", "rm", { approvalId: "a2" }),
  );
  expect(pendingApproval(conversation).data.approval.approvalId).toBe("a2");
});

test("an event that is delivered twice counts once", () => {
  const once = after(asked);
  expect(follow(once, { seq: 1, type: asked[0], data: asked[1] })).toBe(once);
});

test("streamed pieces add up, and give way to the whole message", () => {
  const streamed = [asked, delta("He"), delta("llo")];
  expect(after(...streamed).draft).toBe("Hello");
  expect(after(...streamed, ["tutor.message", { turnId, text: "Hello" }]).draft).toBe("");
  expect(after(...streamed, ended, delta("late")).draft).toBe("");
});

test("a reply that the monitor held back does not stay on the screen", () => {
  expect(after(asked, delta("Done!"), ["monitor.intervention", { turnId }]).draft).toBe("");
});

test("the place in the model's queue shows until the model speaks", () => {
  const queued = [asked, { type: "model.queue", turnId, place: 3 }];
  expect(after(...queued).modelPlace).toBe(3);
  expect(after(...queued, delta("Hi")).modelPlace).toBeUndefined();
});

test("a redo brings back the last undo, whose change is then the first to undo", () => {
  const log = [
    about("change.recorded", "first"),
    about("change.undone", "first"),
    about("change.recorded", "second"),
  ];
  expect(nextTo("redo", after(...log)).commandId).toBe("first");
  const redone = after(...log, about("change.redone", "first"));
  expect([nextTo("undo", redone).commandId, nextTo("redo", redone)]).toEqual(["first", undefined]);
});

test("undo walks back through the changes, newest first", () => {
  const changes = [about("change.recorded", "first"), about("change.recorded", "second")];
  const undo = (id) => about("change.undone", id);
  expect(nextTo("undo", after(...changes)).commandId).toBe("second");
  expect(nextTo("undo", after(...changes, undo("second"))).commandId).toBe("first");
  expect(nextTo("undo", after(...changes, undo("second"), undo("first")))).toBeUndefined();
});

test("the student's own commands and unknown events stay out of the chat", () => {
  const conversation = after(
    ["command.finished", { actor: "student", command: "sl", exitCode: 127 }],
    ["from.a.later.release", {}],
  );
  expect(conversation).toMatchObject({ entries: [], lastSeq: 2, lastTyped: { command: "sl" } });
});

test("an outage is announced once, and again only after the model has answered", () => {
  const away = ["session.notice", { turnId, text: "The model is away." }];
  const answer = (source) => ["tutor.message", { turnId, source }];
  const notices = (...news) => after(...news).entries.filter((e) => e.type === away[0]).length;
  expect(notices(away, answer("builtin"), away)).toBe(1);
  expect(notices(away, answer("model"), away)).toBe(2);
});

test("the monitor's plan for the model is dropped when the built-in tutor answers instead", () => {
  const plan = ["monitor.intervention", { turnId, kind: "opening-hint" }];
  const shown = (source) => after(plan, ["tutor.message", { turnId, source }]).entries;
  expect(shown("model")).toHaveLength(2);
  expect(shown("builtin")).toMatchObject([{ type: "tutor.message" }]);
});

test("a command is at the prompt only from when it is put there until the prompt is used", () => {
  const suggested = [asked, about("command.suggested", "ls")];
  const offered = (placed, id = turnId) => ["prompt.offered", { turnId: id, line: "ls", placed }];
  const prompt = (...news) => after(...suggested, ...news).entries[1].data.prompt;
  expect(prompt()).toBeUndefined();
  expect(prompt(offered(false))).toBeUndefined();
  expect(after(...suggested, offered(false)).entries.at(-1).type).toBe("prompt.offered");
  expect(prompt(offered(true))).toBe("waiting");
  expect(prompt(offered(true), ["command.finished", { actor: "student" }])).toBe("past");
  expect(prompt(offered(true), ["session.state", { state: "suspended" }])).toBe("past");
  expect(prompt(offered(true), offered(true, "later"))).toBe("past");
});
