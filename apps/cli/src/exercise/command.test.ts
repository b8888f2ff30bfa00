import { spawnSync } from "node:child_process";
import { cpSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { entryPoint } from "../host/checkout.ts";

const folder = mkdtempDisposableSync(join(tmpdir(), "shellyard-exercise-"));
const path = (...names) => join(folder.path, ...names);
afterAll(() => folder.remove());

function exercise(args, input = "") {
  const main = entryPoint("cli");
  const options = { cwd: folder.path, input, encoding: "utf8", timeout: 50_000 };
  return spawnSync(process.execPath, [main, "exercise", ...args], options);
}

const made = exercise(["new", "set/birds"]);

test("new makes an exercise that verifies, and will not overwrite one", () => {
  expect(made.status).toBe(0);
  expect(exercise(["verify", "set/birds", "--seeds", "1", "--feedback"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/ok +birds[\s\S]*every-line.sh: Your answer is not right/),
  });
  expect(exercise(["new", "set/birds"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("already exists"),
  });
});

test("verify reports each exercise, and exits 1 on a failure unless it prints JSON", () => {
  for (const name of ["a-good", "b-unsolved", "c-typo"]) {
    cpSync(path("set/birds"), path("mixed", name), { recursive: true });
  }
  writeFileSync(path("mixed/b-unsolved/solution.sh"), "true\n");
  const manifest = path("mixed/c-typo/exercise.md");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replace("skills:", "skils:"));

  const { status, stdout } = exercise(["verify", "mixed", "--json", "--seeds", "1"]);
  expect(status).toBe(0);
  expect(stdout.trim().split("\n").map(JSON.parse)).toMatchObject([
    { exercise: "a-good", ok: true },
    { exercise: "b-unsolved", ok: false },
    { exercise: "c-typo", ok: false },
  ]);
  expect(exercise(["verify", "mixed/c-typo"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('mixed/c-typo/exercise.md:3: "skils" is not a field'),
  });
});

test("verify warns of a course whose free practice would do its marked work", () => {
  cpSync(path("set/birds"), path("course/birds"), { recursive: true });
  const assignments = "assignments:\n  - {id: week-1, title: Birds, exercises: [birds]}\n";
  writeFileSync(path("course/course.yaml"), `title: T\n${assignments}`);
  expect(exercise(["verify", "course", "--seeds", "1"])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("warning: course/course.yaml:3: The tutor can be asked"),
  });
});

test("verify refuses a folder that is not there, and a senseless number of seeds", () => {
  expect(exercise(["verify", "nowhere"]).stderr).toContain("There is no folder nowhere");
  expect(exercise(["verify", "set", "--seeds", "0"]).status).toBe(2);
});

test("try gives a shell in which the exercise can be failed, and then passed", () => {
  const bird = "$(lab task | grep -oE 'heron|plover|swift|wren')";
  const typed = [
    "lab check",
    "lab hint",
    `lab submit $(grep -c ${bird} sightings.txt)`,
    "lab check",
  ];
  const { status, stdout } = exercise(["try", "set/birds"], typed.join("\n"));
  expect(stdout).toMatch(/Count the sightings[\s\S]*Not yet: 0%[\s\S]*only the lines[\s\S]*Solved/);
  expect(status).toBe(0);
});
