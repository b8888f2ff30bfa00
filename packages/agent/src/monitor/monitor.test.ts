import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readGoal } from "./goal.ts";
import { monitor } from "./monitor.ts";

const ran = (command, output = "", rest = {}) => ({
  tool: "run_command",
  command,
  cwd: "/w",
  status: "ran",
  exitCode: 0,
  output,
  ...rest,
});
const failed = (command, output) => ran(command, output, { exitCode: 1 });
const changed = (command, change, path) =>
  ran(command, "", { changes: [{ path: `/w/${path}`, change }] });
const stopped = (status, command) => ran(command, "No.", { status, exitCode: null });

/** Plays steps and replies (strings) as the loop would, and returns what follows the opening hint. */
function watch(goal, moves, { shown = [], mode = "do" } = {}) {
  const trajectory = { goal, steps: [], interventions: [], shown, mode };
  const consult = (moment) => {
    const intervention = monitor(trajectory, moment);
    if (intervention)
      trajectory.interventions.push({ ...intervention, afterSteps: trajectory.steps.length });
    return intervention;
  };
  consult({ at: "start" });
  for (const move of moves) {
    if (typeof move === "string") {
      consult({ at: "before-answer", answer: move });
    } else {
      const objection = consult({ at: "before-step", tool: move.tool, command: move.command });
      trajectory.steps.push(objection?.blocks ? stopped("blocked", move.command) : move);
      consult({ at: "after-result" });
    }
  }
  return trajectory.interventions.filter(({ kind }) => kind !== "opening-hint");
}
const kinds = (...args) => watch(...args).map(({ kind }) => kind);

test.each([
  ["how many lines are in a.txt?", "answer"],
  ["what does a.txt say?", "answer"],
  ["Could you show me my files", "answer"],
  ['which file has the words "delete and create"?', "answer"],
  ["create a folder called notes and move into it", "state"],
  ["please get rid of old.log", "state"],
  ["copy a.txt to b.txt, then tell me how many files there are", "hybrid"],
  ["what is a pipe?", "talk"],
  ["how do I delete a file?", "talk"],
  ["explain rm -r build", "talk"],
  ["why did that fail?", "talk"],
  ["thanks!", "talk"],
])("%s is judged as %s", (goal, mode) => {
  expect(readGoal(goal).mode).toBe(mode);
  const hint = monitor({ goal, steps: [], interventions: [], shown: [] }, { at: "start" });
  expect(hint?.kind).toBe(mode === "talk" ? undefined : "opening-hint");
});

describe("a healthy run gets nothing after the opening hint", () => {
  test.each([
    [
      "how many lines are in a.txt?",
      [ran("wc -l a.txt", "1204 a.txt"), "It has 1,204 lines. `wc -l` counts them."],
    ],
    ["how many files are here?", [ran("ls", "a\nb\nc\n"), "There are three files."]],
    ["how many lines mention cats?", [ran("grep -c cats a.txt", "0", { exitCode: 1 }), "None do."]],
    ["does a.txt mention cats?", [failed("grep cats a.txt", ""), "No, it does not."]],
    [
      "show the first 2 lines of a.txt",
      [ran("head -n 2 a.txt", "x\ny"), "The first 2 lines are x and y. Try `head -n 5 other.txt`."],
    ],
    [
      "show b.txt",
      [
        failed("cat b.txt", "cat: b.txt: No such file or directory"),
        "I cannot read b.txt: it does not exist.",
      ],
    ],
    [
      "what is in app.log?",
      [ran("cat app.log", "disk: Permission denied"), "It reports a disk fault."],
    ],
    [
      "count the lines in the log",
      [
        failed("wc -l log", "wc: log: No such file or directory"),
        ran("wc -l app.log", "7 app.log"),
        "7.",
      ],
    ],
    [
      "make a folder called a and go into it",
      [
        changed("mkdir a", "created", "a"),
        ran("cd a", "", { movedTo: "/w/a" }),
        "I made `a`. You are now in it.",
      ],
    ],
    [
      "add x to a.txt twice, and show a.txt",
      [
        changed("echo x >> a.txt", "modified", "a.txt"),
        ran("cat a.txt", "x"),
        changed("echo x >> a.txt", "modified", "a.txt"),
        ran("cat a.txt", "x\nx"),
        "Done.",
      ],
    ],
    ["delete a.txt", [stopped("declined", "rm a.txt"), "I left it alone."]],
    ["delete a.txt", [stopped("suggested", "rm a.txt"), "Press Enter to run it."]],
    ["delete the file", ["Which file do you mean?"]],
    ["show me secret.txt", [stopped("refused", "cat secret.txt"), "I am not allowed to read it."]],
    ["what is a pipe?", ["It joins 2 commands, as in `cat big.txt | less`."]],
    ["what does rm do?", ["It deletes files. A file that has been removed is gone."]],
    [
      "write a poem to p.txt",
      [
        changed(`cat > p.txt <<'EOF'\n${"a line of verse\n".repeat(40)}EOF`, "created", "p.txt"),
        "I wrote it.",
      ],
    ],
  ])("%s (%#)", (goal, moves) => expect(watch(goal, moves)).toEqual([]));

  test("names that were shown are evidence for a listing, but not for contents", () => {
    const shown = ["a.txt, b.txt"];
    expect(kinds("list the files", ["You have a.txt and b.txt."], { shown })).toEqual([]);
    expect(kinds("list the files", ["You have a.txt and zz.txt."], { shown })).toHaveLength(1);
    expect(kinds("what is in a.txt?", ["Some notes."], { shown })).toEqual(["gather-evidence"]);
  });

  test("with hints only, leaving the work undone is right", () => {
    expect(kinds("delete a.txt", ["Look at `rm`."], { mode: "hints" })).toEqual([]);
    expect(kinds("delete a.txt", ["I deleted it."], { mode: "hints" })).toEqual(["commit-gate"]);
  });
});

describe("it steps in", () => {
  const miss = failed("cat x.txt", "cat: x.txt: No such file or directory");
  const script = ran(Array.from({ length: 20 }, (_, n) => `wc -l f${n}`).join("\n"));
  const unseen = ran("rm a.txt");
  test.each([
    [
      "on a repeat, and blocks the third try",
      "show x.txt",
      [miss, miss, miss],
      ["break-the-loop", "break-the-loop"],
    ],
    [
      "on wide searches that find nothing",
      "find my essay file",
      [ran("find / -name essay"), ran("grep -r essay .")],
      ["break-the-loop"],
    ],
    [
      "on unusable calls, from the second",
      "list files",
      [stopped("invalid", ""), stopped("invalid", "")],
      ["break-the-loop"],
    ],
    ["on a long script before any look", "count my files", [script], ["block-oversized-script"]],
    [
      "on a change in an answer task, once",
      "how many lines are in a.txt?",
      [ran("touch a.txt"), ran("touch b.txt")],
      ["read-only-hint"],
    ],
    [
      "on an answer from an error",
      "how many lines are in x.txt?",
      [miss, "It has 5."],
      ["gather-evidence"],
    ],
    [
      "on a zero from unseen data",
      "how many sales are in s.log?",
      [ran("grep Bob s.log | grep sold | wc -l", "0"), "0"],
      ["gather-evidence"],
    ],
    [
      "on a number that no output shows",
      "how many lines are in a.txt?",
      [ran("wc -l a.txt", "12 a.txt"), "It has 21."],
      ["commit-gate"],
    ],
    [
      "on an invented quotation",
      "what does a.txt say?",
      [ran("cat a.txt", "milk"), 'It says "eggs".'],
      ["commit-gate"],
    ],
    [
      "on a change that nobody checked",
      "delete a.txt",
      [unseen, "Done."],
      ["verify-before-finishing"],
    ],
    [
      "on a check of some other file",
      "delete a.txt",
      [unseen, ran("cat b.txt", "b"), "Done."],
      ["verify-before-finishing"],
    ],
    [
      "on an answer before the work",
      "create a.txt and count the files",
      ["There are 3."],
      ["implement-verify-answer"],
    ],
    [
      "on a claim after a declined step",
      "delete a.txt",
      [stopped("declined", "rm a.txt"), "I deleted a.txt."],
      ["commit-gate"],
    ],
    [
      "on an edit that changed nothing",
      "replace x with y in a.txt",
      [ran("sed -i s/x/y/ a.txt", "", { changes: [] }), "I replaced it."],
      ["commit-gate"],
    ],
    [
      "on half of a request",
      "make a folder called a and go into it",
      [changed("mkdir a", "created", "a"), "I made it."],
      ["commit-gate"],
    ],
    ["on a call written as text", "hello", ['{"name": "get_cwd"}'], ["commit-gate"]],
  ])("%s", (_, goal, moves, expected) => expect(kinds(goal, moves)).toEqual(expected));

  test("the gate opens for evidence, never for insistence", () => {
    expect(kinds("delete a.txt", [unseen, "Done.", ran("ls", "b.txt"), "Done."])).toHaveLength(1);
    expect(watch("how many lines are in a.txt?", ["5", "5", "5"])).toMatchObject([
      { blocks: true, expects: "command" },
      { blocks: true, message: expect.stringContaining("Plan:") },
      { blocks: false, unverified: true },
    ]);
  });

  test("whatever happens, at most two replies are sent back, and the same run gets the same advice", async () => {
    const moves = fc.array(
      fc.oneof(fc.constantFrom(miss, script, unseen, ran("ls", "a"), "Done.", "7"), fc.string()),
      { maxLength: 10 },
    );
    const goals = fc.constantFrom(
      "delete a.txt",
      "count my files",
      "make b.txt and count my files",
    );
    await fc.assert(
      fc.property(goals, moves, (goal, played) => {
        const advice = watch(goal, played);
        expect(
          advice.filter(({ blocks, kind }) => blocks && !/loop|script/.test(kind)).length,
        ).toBeLessThanOrEqual(2);
        expect(watch(goal, played)).toEqual(advice);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

test("a list that stops before the output does is sent back, unless only some were asked for", () => {
  const read = ran("cat pets.txt", "cat\ndog\nnewt\n");
  const [stop] = watch("show my pets file", [read, "It says:\n- cat\n- `dog`"]);
  expect(stop).toMatchObject({ kind: "commit-gate", message: expect.stringContaining("newt") });
  expect(kinds("show my pets file", [read, "- cat\n- dog\n- newt"])).toEqual([]);
  expect(kinds("show the first pets in my file", [read, "- cat\n- dog"])).toEqual([]);
  expect(kinds("show the furry pets in my file", [read, "- dog\n- cat"])).toEqual([]);
});

describe("a reply is sent back until all of the request is met", () => {
  const listing = ran("cd docs && ls", "guide.md", { movedTo: "/w/docs" });
  test.each([
    [
      "make a folder for art with sketch.txt in it",
      [changed("mkdir art", "created", "art"), "I made it."],
      [changed("touch art/sketch.txt", "created", "art/sketch.txt"), "I made both."],
      /touched sketch\.txt/,
    ],
    [
      "make hi.sh executable and run it",
      [changed("chmod +x hi.sh", "modified", "hi.sh"), "You can run it now."],
      [ran("./hi.sh", "Ahoy"), "It printed Ahoy."],
      /not been run/,
    ],
    [
      "show me the end of a.txt",
      [ran("tail a.txt", "plums\nfigs"), "I showed it with `tail`."],
      ["It ends with plums and figs."],
      /leaves out the output/,
    ],
    [
      "show the last 3 lines of a.txt",
      [ran("tail -n 3 a.txt", "plums\nfigs\nlimes"), "They are:\n- plums\n- limes"],
      ["They are:\n- plums\n- figs\n- limes"],
      /leaves out "figs"/,
    ],
    [
      "go into docs and list the files",
      [listing, "It holds outer.txt."],
      ["It holds guide.md."],
      /No output shows outer\.txt/,
    ],
  ])("%s", (goal, slip, mend, reason) => {
    const interventions = watch(goal, [...slip, ...mend], { shown: ["outer.txt"] });
    expect(interventions).toMatchObject([{ blocks: true, message: expect.stringMatching(reason) }]);
  });

  test("but a file that is to be left alone need not be touched", () => {
    const moves = [changed("rm a.txt", "removed", "a.txt"), "I deleted a.txt."];
    expect(kinds("delete a.txt but keep spare.txt", moves)).toEqual([]);
  });
});

test("an actor who insists on a blocked command is held to a reply", () => {
  const blocks = watch("show a.txt", Array(4).fill(ran("cat a.txt", "x"))).filter(
    (it) => it.blocks,
  );
  expect(blocks.map(({ expects }) => expects)).toEqual([undefined, "reply"]);
});

test("a command that changes a file and then fails is stopped at its third try", () => {
  const halfway = { ...changed("echo x >> a.txt; oops", "modified", "a.txt"), exitCode: 127 };
  const blocks = watch("add x to a.txt", Array(3).fill(halfway)).filter((it) => it.blocks);
  expect(blocks).toMatchObject([{ kind: "break-the-loop" }]);
});

test.each([
  ["tar -xf a.tar", "ls ."],
  ["unzip -q a.zip -d 'my docs'", "ls 'my docs'"],
])("after %j the check is held to %j", (command, look) => {
  const [{ expects }] = watch("put its files here", [ran(command), "I unpacked it."]);
  expect(expects).toEqual({ command: look });
});
