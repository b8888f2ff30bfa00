import { mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { loadCourse } from "@shellyard/exercises/format";
import { afterAll, expect, test, vi } from "vitest";
import { importLesson } from "./import.ts";

const folder = mkdtempDisposableSync(join(tmpdir(), "shellyard-import-"));
const path = (...names) => join(folder.path, ...names);
afterAll(() => folder.remove());

mkdirSync(path("lesson/episodes"), { recursive: true });
writeFileSync(path("lesson/config.yaml"), "title: Tides\nlicense: MIT");
writeFileSync(path("lesson/episodes/one.md"), "```bash\nwc tides.csv\n```\n![](fig/gone.png)");
writeFileSync(path("tides.csv"), "high");

test("it writes a course, says what it left, and overwrites nothing", async () => {
  using log = vi.spyOn(console, "log").mockImplementation(() => {});
  const flags = { into: path("new"), data: [path("tides.csv")], dataIn: join(homedir(), "work") };
  await importLesson(path("lesson"), flags);
  expect(log.mock.calls.join("\n")).toMatch(/one starts in ~\/work.*one.md:4: The figure/s);
  expect(readFileSync(path("new/one/files/work/tides.csv"), "utf8")).toBe("high");
  expect((await loadCourse(path("new"))).units[0].exercises).toMatchObject([{ slug: "one" }]);
  await expect(importLesson(path("lesson"), flags)).rejects.toThrow("is not empty");
});

test.each(["../up", "/srv/data"])("it will not put data in %s", async (dataIn) => {
  const flags = { into: path("other"), dataIn };
  await expect(importLesson(path("lesson"), flags)).rejects.toThrow("in the student's home");
});
