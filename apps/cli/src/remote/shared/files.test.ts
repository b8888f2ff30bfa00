import { mkdtempDisposable, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readUpload, saveDownload } from "./files.ts";

const newFolder = () => mkdtempDisposable(join(tmpdir(), "shellyard-files-"));

test("a download that breaks off leaves the old file, and a whole one is private", async () => {
  await using folder = await newFolder();
  const path = join(folder.path, "grades.csv");
  await writeFile(path, "old");
  const broken = ReadableStream.from(
    (async function* () {
      yield Buffer.from("half");
      throw new TypeError("terminated");
    })(),
  );
  await expect(saveDownload({ body: broken }, path)).rejects.toThrow("broke off");
  expect(await readFile(path, "utf8")).toBe("old");
  expect(await readdir(folder.path)).toEqual(["grades.csv"]);

  await saveDownload(new Response("new"), path);
  expect(await readFile(path, "utf8")).toBe("new");
  expect((await stat(path)).mode & 0o777).toBe(0o600);
});

test("an upload that is missing or endless is refused with its cause", async () => {
  await using folder = await newFolder();
  await expect(readUpload(join(folder.path, "x"), 1)).rejects.toThrow("no such file");
  await expect(readUpload("/dev/zero", 2 ** 20)).rejects.toThrow("larger than 1 MiB");
});
