import { cpSync, mkdirSync, mkdtempDisposableSync, symlinkSync, writeFileSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { claimExerciseJob, recordVerification } from "@shellyard/db";
import { readCourseFolder, SHIPPED_COURSE } from "@shellyard/exercises/format";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { addAttempt } from "../../../../api/src/testing/coursework.ts";
import { startTestLab, type TestLab } from "../../../../api/src/testing/lab.ts";
import { pull } from "./pull.ts";
import { push } from "./push.ts";
import { requireSafe } from "./write-folder.ts";

const scratch = mkdtempDisposableSync(join(tmpdir(), "shellyard-course-"));
let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});
afterAll(async () => {
  scratch.remove();
  await lab.close();
});

/** A new course, with the settings that CI would have, and all that the commands then print. */
async function inNewCourse() {
  const courseId = await lab.addCourse();
  const instructor = await lab.addPerson({ courseId, role: "instructor" });
  vi.stubEnv("SHELLYARD_URL", lab.url);
  vi.stubEnv("SHELLYARD_TOKEN", instructor.token);
  const printed = [];
  for (const stream of [process.stdout, process.stderr]) {
    vi.spyOn(stream, "write").mockImplementation((text) => printed.push(text) > 0);
  }
  const path = (...names) => join(scratch.path, courseId, ...names);
  const write = (name, content, mode) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content, { mode });
  };
  return { courseId, instructor, path, write, printed: () => printed.splice(0).join("") };
}

const flags = { wait: 1 };
const contentsOf = async (folder) =>
  (await readCourseFolder(folder)).toSorted((a, b) => a.path.localeCompare(b.path));

test("a unit that ships is pushed with no wait, and pulled back as it was", async () => {
  const { path, write, printed } = await inNewCourse();
  const unit = "01-moving-about";
  cpSync(join(SHIPPED_COURSE, unit), path("a", unit), { recursive: true });
  write("a/course.yaml", "title: T # ours\nunits:\n  - {title: One, exercises: [where-am-i]}\n");
  await push(path("a"), { wait: 0 });
  expect(printed()).toMatch(/new +exercise where-am-i.*new +units.*Made \d+ changes/s);
  await pull(path("b"), {});
  expect(await contentsOf(path("b"))).toEqual(await contentsOf(path("a")));
});

test("a push waits for verification, and a pull gives back figures and run bits", async () => {
  const { path, write, printed } = await inNewCourse();
  write("a/course.yaml", "title: T\nassignments:\n  - {id: one, title: One, exercises: page}\n");
  write("a/unit/page/exercise.md", "---\ntitle: Page\n---\n![A dot](dot.png)\n");
  write("a/unit/page/dot.png", Buffer.from("89504e470d0a1a0a00ff", "hex"));
  write("a/unit/page/files/run", "echo hello\n", 0o755);
  await expect(push(path("a"), { wait: 0 })).rejects.toThrow("push again to finish");

  printed();
  const pushed = push(path("a"), flags);
  await expect.poll(printed, { timeout: 20_000 }).toContain("0 of 1 done. Waiting for page");
  await recordVerification(lab.db, await claimExerciseJob(lab.db, 60), []);
  await pushed;
  expect(printed()).toBe("Made 1 change.\n");
  await push(path("a"), { ...flags, json: true });
  expect(printed()).toContain('{"dryRun":false,"changes":[],');

  write("b/README.md", "Ours\n");
  await pull(path("b"), { dryRun: true });
  expect(await readdir(path("b"))).toEqual(["README.md"]);
  await pull(path("b"), {});
  expect(await contentsOf(path("b"))).toEqual(await contentsOf(path("a")));
  write("b/unit/page/files/run", "echo mine\n");
  await pull(path("b"), {});
  expect(printed()).toContain('exercise.md:1: "page" has a change here that is not pushed yet');
  expect(await readFile(path("b/unit/page/files/run"), "utf8")).toBe("echo mine\n");
});

test("a script must say --yes to lower a mark, and fails on a mistake", async () => {
  const { courseId, instructor, path, write, printed } = await inNewCourse();
  const yaml = "title: T\nassignments:\n  - id: one\n    title: One\n    exercises: where-am-i\n";
  write("course.yaml", `${yaml}    opens: 2020-01-01\n`);
  await push(path(), flags);
  const [{ id }] = (await instructor.get(`/courses/${courseId}/assignments`)).body.items;
  const student = await lab.addPerson({ courseId, login: "ada" });
  const { body: session } = await student.post("/sessions", { courseId, assignmentId: id });
  await addAttempt(lab.db, session.id, { score: 1 });

  write("course.yaml", `${yaml}    opens: 2020-01-01\n    due: 2020-01-02\n    lateDays: 0\n`);
  await expect(push(path(), flags)).rejects.toThrow("lower or hide 1 mark. Add --yes");
  expect(printed()).toContain("One: Student (ada), 100% → 0%");
  write("course.yaml", `${yaml}    opens: soon\n`);
  await expect(push(path(), flags)).rejects.toThrow("1 mistake");
  expect(printed()).toContain(`${path("course.yaml")}:6: "opens" must be a date`);
});

test("a pull writes neither outside its folder nor over a file that is no part of the course", async () => {
  const folder = join(scratch.path, "guarded");
  cpSync(join(SHIPPED_COURSE, "course.yaml"), join(folder, "notes/plan.yaml"));
  symlinkSync(join(folder, "notes"), join(folder, "link"));
  for (const path of ["../out", ".git/config", "link/new", "notes/plan.yaml"]) {
    const edits = { write: [{ path, content: "", kind: "plain" }], remove: [] };
    await expect(requireSafe(folder, edits, new Set())).rejects.toThrow("nothing was written");
  }
});
