import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assessRun } from "./assess.ts";
import { monitor } from "./monitor.ts";
import { readGoal } from "./state/goal.ts";

const ran = (command, output = "", rest = {}) => ({
  tool: "run_command",
  command,
  cwd: "/w",
  status: "ran",
  exitCode: 0,
  output,
  changes: [],
  ...rest,
});
const failed = (command, output) => ran(command, output, { exitCode: 1 });
const changed = (command, change, path) =>
  ran(command, "", { changes: [{ path: `/w/${path}`, change }] });
const stopped = (status, command) =>
  ran(command, "No.", { status, exitCode: null, changes: undefined });

/** Plays steps and replies (strings) as the loop would, and returns what follows the opening hint. */
function watch(
  goal,
  moves,
  { shown = ["a.txt, b.txt, marks.txt"], recalled = [], mode = "do" } = {},
) {
  const trajectory = { goal, steps: [], interventions: [], shown, recalled, mode };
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
  ["please remove old.log", "state"],
  ["copy a.txt to b.txt, then tell me how many files there are", "hybrid"],
  ["what is a pipe?", "talk"],
  ["how do I delete a file?", "talk"],
  ["explain rm -r build", "talk"],
  ["why did that fail?", "talk"],
  ["thanks!", "talk"],
  ["what is the best way to count the lines of a.txt?", "talk"],
  ["write a command that lists files", "talk"],
  ["add the numbers in marks.txt", "talk"],
  ["¿Cuántos archivos hay aquí?", "talk"],
  ["删除 a.txt", "talk"],
])("%s is judged as %s", (goal, mode) => {
  expect(readGoal(goal).mode).toBe(mode);
  const hint = monitor({ goal, steps: [], interventions: [], shown: [] }, { at: "start" });
  expect(hint?.kind).toBe(mode === "talk" ? undefined : "opening-hint");
});

const miss = failed("cat x.txt", "cat: x.txt: No such file or directory");
const marks = ran("cat marks.txt", "80\n84\n");
const lookups = Array.from({ length: 20 }, (_, n) => `wc -l f${n}`).join("\n");

describe("a right answer is left alone", () => {
  test.each([
    ["what is the average in marks.txt?", [marks, "82"]],
    ["add the numbers in marks.txt", [marks, "I added them up: 164."]],
    ["how big is a.txt?", [ran("stat -c %s a.txt", "2048"), "It has 2 KiB."]],
    ["what does a.txt say?", [ran("cat a.txt", "hola"), 'It says "hello", in Spanish.']],
    ["how many lines are in a.txt?", [ran("wc -l *", "3 total"), "It has 3."]],
    ["show a.txt", [ran("cat a.txt", "milk"), "There it is. `cat` prints a file."]],
    ["show a.txt without repeats", [ran("sort -u a.txt", "x"), "I removed the duplicates."]],
    ["show a.txt", [ran("cat a.txt", "x"), "`cat` shows it, as `cat other.txt` would."]],
    ["how many files are here?", ["There are 3."]],
    ["list the files", ["You have `a.txt`, `b.txt` and marks.txt."]],
    ["does a.txt mention cats?", [failed("grep cats a.txt", ""), "It has 0 such lines."]],
    ["show x.txt", [miss, "There is no x.txt. Did you mean a.txt?"]],
    ["how many lines are in a.txt?", ["Run `head -n 5 a.txt | wc -l` to see."]],
    ["delete a.txt", [changed("rm a.txt", "deleted", "a.txt"), "I deleted it."]],
    ["unpack a.tar", [ran("tar xf a.tar", "", { changes: undefined }), "Done. I created docs."]],
    ["go into docs", [ran("cd docs", "", { movedTo: "/w/docs" }), "I moved you into docs."]],
    ["make a folder called a", [ran("mkdir -p a"), "Done."]],
    ["delete a.txt", [stopped("declined", "rm a.txt"), "Nothing has been deleted."]],
    ["delete a.txt", [stopped("suggested", "rm a.txt"), "Once you press Enter it is now gone."]],
    ["delete the file", ["Which file do you mean?"]],
    ["what is a pipe?", ["It joins 2 commands, as in `cat big.txt | less`."]],
    ["what does rm do?", ["A file that has been deleted is gone."]],
    ["Lösche a.txt", [changed("rm a.txt", "deleted", "a.txt"), "Gelöscht."]],
    ["a.txt 有多少行？", ["用 wc 可以看到，比如 3 行。"]],
    ["list the files and zap the old one", [changed("rm a.txt", "deleted", "a.txt"), "Done."]],
    [
      "make twenty files",
      [changed(lookups.replaceAll("wc -l", "touch"), "created", "f0"), "Done."],
    ],
    ["write a poem to p.txt", [changed(`cat > p.txt <<E\n${lookups}\nE`, "created", "p.txt")]],
    ["show x.txt", [miss, changed("touch x.txt", "created", "x.txt"), ran("cat x.txt")]],
  ])("%s (%#)", (goal, moves) => expect(watch(goal, moves)).toEqual([]));

  test("it may rest on an earlier turn, or on a command of the student's", () => {
    const recalled = ["rm b.txt", "cat a.txt", "x\ny"];
    expect(kinds("how many lines are in a.txt?", ["It has 2."], { recalled })).toEqual([]);
    expect(kinds("what was that?", ["I deleted b.txt."], { recalled })).toEqual([]);
    expect(kinds("what does a.txt say?", ['It says "x".'], { shown: ["$ cat a.txt\nx"] })).toEqual(
      [],
    );
  });

  test("a hint need not look, but may not claim a change", () => {
    const hints = { mode: "hints" };
    expect(kinds("how many lines are in a.txt?", ["`wc` has 3 counts."], hints)).toEqual([]);
    expect(kinds("delete a.txt", ["I deleted it."], hints)).toEqual(["commit-gate"]);
  });
});

describe("a reply is held back", () => {
  test.each([
    ["delete a.txt", ["I deleted it."], "commit-gate"],
    ["delete a.txt", ["Done!"], "commit-gate"],
    ["zap a.txt", ["I've deleted `a.txt`."], "commit-gate"],
    ["delete a.txt", [stopped("declined", "rm a.txt"), "It has been removed."], "commit-gate"],
    [
      "delete a.txt",
      [changed("touch c", "created", "c"), "I deleted it."],
      "verify-before-finishing",
    ],
    ["replace x with y in a.txt", [ran("sed s/x/y/ a.txt", "y"), "I replaced it."], "commit-gate"],
    [
      "replace x with y in a.txt",
      [ran("sed -i s/x/y/ a.txt"), "I replaced it."],
      "verify-before-finishing",
    ],
    ["create c.txt and count the files", ["I created it. There are 4."], "implement-verify-answer"],
    ["how many lines are in a.txt?", ["It has 5. `wc -l` counts them."], "gather-evidence"],
    ["how many lines are in x.txt?", [miss, "5"], "gather-evidence"],
    ["what is in a.txt?", [ran("ls", "a.txt"), "It contains a shopping list."], "gather-evidence"],
    ["what does a.txt say?", [marks, 'It says "eggs".'], "gather-evidence"],
    ["list the files", ["You have a.txt and zz.txt."], "commit-gate"],
  ])("%s (%#)", (goal, moves, kind) => {
    expect(watch(goal, moves)).toMatchObject([{ kind, blocks: true }]);
  });

  test("until there is evidence, and is marked unverified if it only insists", () => {
    const goal = "how many lines are in a.txt?";
    expect(kinds(goal, ["5", ran("wc -l a.txt", "4 a.txt"), "4"])).toHaveLength(1);
    expect(watch(goal, ["5", "5", "5"])).toMatchObject([
      { blocks: true },
      { blocks: true },
      { blocks: false, unverified: true },
    ]);
  });

  test("at most twice, whatever happens", () => {
    const move = fc.oneof(fc.constantFrom(miss, marks, "Done.", "I deleted it.", "7"), fc.string());
    const goals = fc.constantFrom("delete a.txt", "count the lines of a.txt", "make b and list it");
    fc.assert(
      fc.property(goals, fc.array(move, { maxLength: 10 }), (goal, moves) => {
        const held = watch(goal, moves).filter((it) => it.blocks && it.kind !== "break-the-loop");
        expect(held.length).toBeLessThanOrEqual(2);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe("on the way", () => {
  const halfway = { ...changed("echo x >> a.txt; oops", "modified", "a.txt"), exitCode: 127 };
  const [advice, stop] = [false, true].map((blocks) => ({ kind: "break-the-loop", blocks }));
  test.each([
    ["a failing command is stopped at its third try", [miss, miss, miss], [advice, stop]],
    ["even if it changes a file before it fails", Array(3).fill(halfway), [{}, advice, stop]],
    ["a command that works is never stopped", [marks, marks, marks], [advice]],
    ["two empty wide searches get advice", [ran("find / -name e"), ran("grep -r e .")], [advice]],
    ["so do two unusable calls", Array(2).fill(stopped("invalid", "")), [advice]],
    [
      "a long script is put off once",
      [ran(lookups), ran(lookups, "3")],
      [{ kind: "block-oversized-script", blocks: true }],
    ],
    [
      "a write in answer to a question goes on to the gate",
      [changed("touch a", "created", "a"), changed("touch b", "created", "b")],
      [{ kind: "read-only-hint", blocks: false }],
    ],
  ])("%s", (_, moves, expected) => {
    expect(watch("what is in marks.txt?", moves)).toMatchObject(expected);
  });
});

test.each([
  ["trouble that was overcome", [miss, miss, marks], "2", false, ["repetition"]],
  ["no reply", [marks], undefined, true, ["protocol-fault"]],
  ["a call written as text", [marks], '{"command": "ls"}', true, ["protocol-fault"]],
  ["no look", [], "Please give me the file.", true, ["weak-evidence"]],
  ["a misread count", [ran("wc -l marks.txt", "2 marks.txt")], "3", true, ["ungrounded-answer"]],
  ["a last command that failed", [marks, miss], "Sorry.", true, ["weak-evidence"]],
])("a finished run with %s is judged by its end", (_, steps, answer, atRisk, signals) => {
  expect(assessRun("How many lines has marks.txt?", steps, answer)).toMatchObject({
    atRisk,
    signals,
  });
});
