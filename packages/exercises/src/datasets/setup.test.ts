import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testHost } from "../fixture.ts";
import { importFolder, packExercise, unpackExercise } from "../format/index.ts";
import { prepare } from "../index.ts";

const host = await testHost(1);

const MAKE_REPOSITORY = String.raw`git init -q . && git init -q files/project && cd files/project
printf 'one\r\n' >windows.txt; echo ls >runs; chmod +x runs; echo '#!/bin/sh' >plain
git add . && git -c user.name=A -c user.email=a@example.org commit -qm First && git gc -q`;

test("a repository in files/ reaches the student whole and clean, and the author's own does not", async () => {
  using folder = mkdtempDisposableSync(join(tmpdir(), "shellyard-repository-"));
  writeFileSync(join(folder.path, "exercise.md"), "---\ntitle: A\n---\nLook.");
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  execFileSync("sh", ["-ec", MAKE_REPOSITORY], { cwd: folder.path, env });
  const [found] = await importFolder(folder.path);
  const exercise = unpackExercise(packExercise(found.exercise));
  expect([...exercise.files.keys()].filter((path) => path.startsWith(".git"))).toEqual([]);

  const { snapshot } = await prepare(host, exercise, "1");
  const student = await host.take();
  await student.restore(snapshot.manifest, snapshot.blobs);
  const command = "cd project && git fsck && git status --short && git log --format=%s";
  expect(await student.run({ command })).toMatchObject({ output: "First\n" });
});
