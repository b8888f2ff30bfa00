import { randomUUID } from "node:crypto";
import { findSession, type Lease, listEvents } from "@shellyard/db";
import { decide } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";
import { hashContent } from "@shellyard/sandbox";
import { createTestDatabase } from "@shellyard/testing/database";
import { createHeldSession } from "@shellyard/testing/rows";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { enter, processNames, sh, testLab } from "../../../../packages/sandbox/src/fixture.ts";
import { Journal } from "../journal/journal.ts";
import { reachOf } from "./reach.ts";
import { SavedWorkspace } from "./saved-workspace.ts";
import { studentFiles } from "./student-files.ts";
import { TutorChanges } from "./tutor-changes.ts";

const { db, drop } = await createTestDatabase();
afterAll(drop);
const sandbox = await testLab()({ limits: { workspaceBytes: 4 * 2 ** 20 } }).take();
const services = { db, metrics: { count() {} }, bus: { news: { publish() {} } } };

let lease: Lease;
let journal: Journal;
let workspace: SavedWorkspace;
let changes: TutorChanges;

/** Forgets all that is not in Postgres or the sandbox, as a worker that is killed does. */
async function restartWorker() {
  const { workspaceId } = await findSession(db, lease.sessionId);
  journal = new Journal(services, lease);
  workspace = new SavedWorkspace(db, journal, sandbox, workspaceId);
  changes = new TutorChanges(db, journal, sandbox, workspace);
  await workspace.save();
  await changes.finishRecords();
}

beforeEach(async () => {
  vi.restoreAllMocks();
  await sandbox.restore([], new Map());
  await sh(sandbox, "echo draft >essay");
  lease = await createHeldSession(db);
  await restartWorker();
});

async function tutorStarts(command) {
  const decision = await decide({ command, workspace: WORKSPACE, files: sandbox.files });
  await changes.begin({ commandId: randomUUID(), command }, reachOf(decision));
  await sandbox.run({ command });
}

async function tutorRuns(command, meanwhile) {
  await tutorStarts(command);
  await meanwhile?.();
  await changes.end();
}

async function type(line) {
  const { command, cwd } = await enter(sandbox, line);
  await changes.noteStudentAction({ command, cwd });
}

const undo = (request = {}) => changes.reverse("undo", request);
const redo = (request = {}) => changes.reverse("redo", request);
const contents = async () =>
  (await sh(sandbox, "{ find * -type d; grep -r '' || true; } | sort")).trim().split("\n");

test("what the student types while the tutor's command runs survives its undo", async () => {
  await tutorRuns("mkdir out", () => type("echo x >> essay; echo y > mine"));
  expect(await undo()).toEqual({ command: "mkdir out", paths: ["out"] });
  expect(await contents()).toEqual(["essay:draft", "essay:x", "mine:y"]);
});

test.each([
  ["mkdir mine", ["essay:draft", "mine"]],
  ["mv e* moved", ["moved:draft"]],
])("beside a script of the tutor's, undo asks about `%s`, and can keep it", async (line, kept) => {
  await tutorRuns(`python3 -c 'open("made", "w").write("t")'`, () => type(line));
  await expect(undo()).rejects.toMatchObject({ code: "undo_conflict" });
  await undo({ keepMine: true });
  expect(await contents()).toEqual(kept);
  const log = await listEvents(db, lease.sessionId, { after: 0, limit: 100 });
  expect(log.at(-1).data).toMatchObject({ paths: ["made"], kept: expect.any(Array) });
});

test("a program that only waits raises no doubt, and one that runs does", async () => {
  await type("mkfifo /tmp/go; (read </tmp/go; echo late >>essay) &");
  const states = async () => (await sandbox.processes()).map(({ state }) => state).join("");
  await expect.poll(states).toBe("SS");
  await tutorRuns("echo t > essay");
  await undo();

  await tutorRuns("echo t > essay", async () => {
    await sh(sandbox, "echo >/tmp/go; rm /tmp/go");
    await expect.poll(() => processNames(sandbox)).toEqual(["bash"]);
  });
  await expect(undo()).rejects.toThrow(/essay may be yours/);
});

test("undos go back one by one, redos come forward, and neither loses what it overwrote", async () => {
  await tutorRuns("mkdir d");
  await tutorRuns("echo t > essay");
  await type("echo mine >> essay; echo mine > d/f");
  const latest = await contents();
  await undo({ force: true });
  await undo({ force: true });
  expect(await contents()).toEqual(["essay:draft"]);

  await type("echo second >> essay");
  expect((await redo()).command).toBe("mkdir d");
  await expect(redo()).rejects.toThrow(/Redoing.*essay/);
  await redo({ force: true });
  expect(await contents()).toEqual(latest);
  await expect(redo()).rejects.toThrow("no undo to take back");

  await expect(undo()).rejects.toMatchObject({ code: "undo_conflict" });
  await undo({ force: true });
  expect(await contents()).toEqual(["d", "d/f:mine", "essay:draft", "essay:second"]);
});

test("an undo can be taken back after the tutor has made another change", async () => {
  await tutorRuns("echo t > first");
  await undo();
  await tutorRuns("echo t > second");
  await redo();
  expect(await contents()).toEqual(["essay:draft", "first:t", "second:t"]);
  expect((await undo()).paths).toEqual(["first"]);
});

test("a change that was stored without its paths is undone whole", async () => {
  await tutorRuns("mv essay moved");
  await db.execute("update changes set paths = null");
  expect((await undo()).paths).toEqual(["essay", "moved"]);
  expect(await contents()).toEqual(["essay:draft"]);
});

test("an undo that does not fit changes nothing, and works once there is room", async () => {
  await sh(sandbox, "seq 300000 >data");
  await tutorRuns("echo t > data");
  await sh(sandbox, "cat /dev/zero >filler || true");
  await expect(undo()).rejects.toMatchObject({ code: "disk-full" });
  expect(await sh(sandbox, "cat data; rm filler")).toBe("t\n");
  await undo();
  expect(await sh(sandbox, "wc -l <data")).toBe("300000\n");
});

test("an undo that fails part way is rolled back", async () => {
  await tutorRuns("echo t > essay; echo t > new");
  const restore = sandbox.restore.bind(sandbox);
  vi.spyOn(sandbox, "restore").mockImplementationOnce(async (manifest, blobs, paths) => {
    await restore(manifest, blobs, paths.slice(0, 1));
    throw new Error("A program took the room.");
  });
  await expect(undo()).rejects.toThrow("took the room");
  expect(await contents()).toEqual(["essay:t", "new:t"]);
  expect((await undo()).paths).toEqual(["essay", "new"]);
});

test("a file that was too large to save is not deleted as if the tutor had made it", async () => {
  await sh(sandbox, "echo data >disk.img; truncate -s 1G disk.img");
  await tutorRuns("truncate -s 5 disk.img; touch made");
  await undo();
  expect(await contents()).toEqual(["disk.img:data", "essay:draft"]);
});

test("a change whose worker was killed is the next to be undone, less the student's work", async () => {
  await tutorRuns("mkdir earlier");
  await tutorStarts("rm essay; echo t > new");
  await type("echo y > mine");
  await workspace.save();
  await sh(sandbox, "touch mine");
  await workspace.save();
  await restartWorker();
  expect((await undo()).paths).toEqual(["essay", "new"]);
  expect(await contents()).toEqual(["earlier", "essay:draft", "mine:y"]);
});

test.each(["before", "after"])(
  "a worker is killed just %s an undo changes the files",
  async (when) => {
    await tutorRuns("echo t > essay");
    await type("echo mine >> essay");
    const restore = sandbox.restore.bind(sandbox);
    const killed = Promise.withResolvers();
    vi.spyOn(sandbox, "restore").mockImplementationOnce(async (...args) => {
      if (when === "after") await restore(...args);
      killed.resolve();
      await new Promise(() => {});
    });
    void undo({ force: true });
    await killed.promise;
    await restartWorker();

    const log = await listEvents(db, lease.sessionId, { after: 0, limit: 100 });
    expect(log.at(-1).type).toBe(when === "after" ? "change.undone" : "change.recorded");
    if (when === "before") await undo({ force: true });
    expect(await contents()).toEqual(["essay:draft"]);
    await redo();
    expect(await contents()).toEqual(["essay:mine", "essay:t"]);
  },
);

test("a change can be undone though the student's own saves overtook its record", async () => {
  const write = journal.write.bind(journal);
  vi.spyOn(journal, "write").mockImplementation(async (query) => {
    for (const time of [1, 2]) {
      await sh(sandbox, `touch -d @${time}$RANDOM essay`);
      await workspace.save();
    }
    await write(query);
  });
  await tutorRuns("mkdir notes");
  await undo();
  await redo();
  expect(await contents()).toEqual(["essay:draft", "notes"]);
});

function saveOverDraft(text) {
  const write = {
    path: "essay",
    bytes: Buffer.from(text),
    over: hashContent(Buffer.from("draft\n")),
  };
  return studentFiles({ sandbox, workspace, changes }).write(write);
}

test("of two saves over one version only one is written, and it can be sent again", async () => {
  const outcomes = await Promise.allSettled(["one", "two"].map(saveOverDraft));
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  const kept = outcomes[0].status === "fulfilled" ? "one" : "two";
  await saveOverDraft(kept);
  expect(String(await sandbox.files.read("essay"))).toBe(kept);
});

test("a save that the tutor's change refused does not keep that change from being undone", async () => {
  await tutorRuns("echo theirs >essay", () =>
    expect(saveOverDraft("mine")).rejects.toThrow("has changed since"),
  );
  await changes.reverse("undo", {});
  expect(String(await sandbox.files.read("essay"))).toBe("draft\n");
});
