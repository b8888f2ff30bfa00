import { mkdtempDisposableSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import {
  exportFolder,
  exportZip,
  findExercises,
  importFolder,
  importZip,
  loadCourse,
  parseExercise,
  starterFiles,
} from "../index.ts";

const { exercise } = parseExercise("birds", starterFiles());
const under = (prefix) =>
  Object.fromEntries([...starterFiles()].map(([path, bytes]) => [prefix + path, bytes]));
const scratch = () => mkdtempDisposableSync(join(tmpdir(), "shellyard-import-"));

test("the whole course survives a zip, and the zip is the same each time", async () => {
  const all = (await loadCourse()).units.flatMap((unit) => unit.exercises);
  const zip = exportZip(all);
  const names = (list) => list.map(({ slug, hash }) => `${slug} ${hash}`).sort();
  expect(names(importZip(zip, "c.zip").map((found) => found.exercise))).toEqual(names(all));
  expect(Buffer.from(exportZip(all)).equals(zip)).toBe(true);
});

test.each([
  ["with the files at its top", under("")],
  ["inside other folders", under("Downloads/week 1/birds/")],
  ["with ./ before each path", under("./birds/")],
  [
    "from a Mac",
    { ...under("birds/"), ...under("__MACOSX/birds/"), "birds/._setup.sh": new Uint8Array(1) },
  ],
  [
    "with backslashes",
    Object.fromEntries(
      Object.entries(under("birds/")).map(([p, b]) => [p.replaceAll("/", "\\"), b]),
    ),
  ],
])("a zip %s gives the same exercise", (_, entries) => {
  expect(importZip(zipSync(entries), "birds.zip").map((it) => it.exercise)).toEqual([exercise]);
});

test.each(["../x", "birds/../../x", "/etc/x", "C:\\x", "birds/a\nb", "./birds/setup.sh"])(
  "a zip with the path %j is refused",
  (path) => {
    const zip = zipSync({ ...under("birds/"), [path]: new Uint8Array(1) });
    expect(() => importZip(zip, "a.zip")).toThrow(/The path .* in the zip/);
  },
);

test("a zip that would unpack past the limit is refused, and so is what is no zip", () => {
  const bomb = zipSync({ zeros: new Uint8Array(65 * 2 ** 20) }, { level: 1 });
  expect(() => importZip(bomb, "a.zip")).toThrow(expect.objectContaining({ code: "too_large" }));
  for (const bytes of [Buffer.from("hello"), exportZip([exercise]).slice(0, -30)]) {
    expect(() => importZip(bytes, "a.zip")).toThrow(/a.zip could not be read/);
  }
});

test("two exercises cannot share a name, and an odd folder name is made usable", () => {
  const entries = { ...under("a/birds/"), ...under("b/birds/"), ...under("Week 2 (new)/") };
  expect(findExercises(new Map(Object.entries(entries)), "all")).toMatchObject([
    { slug: "Week-2-new", ok: true },
    { slug: "birds", ok: true },
    { slug: "birds", mistakes: [{ cause: expect.stringContaining("a/birds") }] },
  ]);
});

test("a broken exercise spoils no other, and its correction is usable at once", async () => {
  using folder = scratch();
  await exportFolder(exercise, folder.path);
  const manifest = join(
    await exportFolder({ ...exercise, slug: "bad" }, folder.path),
    "exercise.md",
  );
  writeFileSync(manifest, "---\ntitle: T\nchecks: [}\n---\nText");
  expect(await importFolder(folder.path)).toMatchObject([
    { slug: "bad", mistakes: [{ file: "exercise.md", line: 3 }] },
    { slug: "birds", exercise },
  ]);
  writeFileSync(manifest, exercise.files.get("exercise.md"));
  expect((await importFolder(folder.path)).map(({ ok }) => ok)).toEqual([true, true]);
});

test("a link in a folder is reported and not followed, and an export overwrites nothing", async () => {
  using folder = scratch();
  const made = await exportFolder(exercise, folder.path);
  await expect(exportFolder(exercise, folder.path)).rejects.toThrow(/already exists/);
  writeFileSync(join(folder.path, "private"), "not part of the exercise");
  rmSync(join(made, "setup.sh"));
  symlinkSync("../private", join(made, "setup.sh"));
  expect(await importFolder(made)).toMatchObject([
    { ok: false, mistakes: [{ file: "setup.sh", cause: expect.stringContaining("a link") }] },
  ]);
});
