import { decide, memoryFiles } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";
import { expect, test } from "vitest";
import { tutorsPart } from "./authorship.ts";
import { files } from "./manifest.fixture.ts";
import { reachOf } from "./reach.ts";

const before = files("a=1", "essay=1");
const view = memoryFiles(WORKSPACE, { a: "1", essay: "1" });
const reach = async (command) =>
  reachOf(await decide({ command, workspace: WORKSPACE, files: view }));

// The tutor's command, the student's, the files after both, the tutor's paths, and the unsure ones.
test.each([
  ["mkdir out && sleep 4", "echo x >> essay; echo y > mine", "a=1 essay=2 mine=1 out/", "out", ""],
  ["mkdir out", "nano essay", "a=1 essay=2 out/", "out", ""],
  ["mkdir out", "nano out/mine", "a=1 essay=1 out/ out/mine=1", "out out/mine", "out/mine"],
  ["rm a", "python3 mine.py", "essay=2", "a", ""],
  ["mv a b", "echo x >> essay", "b=1 essay=2", "a b", ""],
  ["split a", "touch mine", "a=1 essay=1 mine=1 xaa=1", "xaa", ""],
  ["echo t >> essay", "echo x >> essay", "a=1 essay=2", "essay", "essay"],
  ["echo t >> essay", "vim", "a=1 essay=2", "essay", "essay"],
  ["echo t >> essay", "cat essay", "a=1 essay=2", "essay", ""],
  ["python3 tidy.py", "ls", "essay=2", "a essay", ""],
  ["python3 tidy.py", "echo x >> essay", "essay=2", "a essay", "essay"],
  ["tar xf a", "echo y > mine", "a=1 essay=1 mine=1 new=1", "mine new", "mine"],
  ["python3 tidy.py", "python3 mine.py", "essay=2", "a essay", "a essay"],
  ["touch b", "ls", "a=1 b=1 essay=1 stray=1", "b stray", "stray"],
])("the tutor runs `%s` while the student runs `%s`", async (tutor, student, after, ...part) => {
  const reaches = { tutor: await reach(tutor), student: await reach(student) };
  const { paths, unsure } = tutorsPart(before, files(...after.split(" ")), reaches);
  expect([paths.join(" "), unsure.join(" ")]).toEqual(part);
});

test("with the student at rest, even what the policy did not foresee is the tutor's", async () => {
  const reaches = { tutor: await reach("touch b"), student: undefined };
  expect(tutorsPart(before, files("b=1", "essay=1"), reaches)).toEqual({
    paths: ["a", "b"],
    unsure: [],
  });
});
