import { mkdirSync, mkdtempDisposableSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LabError } from "@shellyard/protocol";
import * as fc from "fast-check";
import { Zip, ZipPassThrough, zipSync } from "fflate";
import { expect, test } from "vitest";
import { exportFolder, exportZip, importZip, starterFiles } from "../index.ts";

/** The exercises that an import accepts. It may refuse the zip, but only with a reason. */
function accepted(zip) {
  try {
    return importZip(zip, "a.zip").flatMap(({ exercise }) => exercise ?? []);
  } catch (error) {
    if (error instanceof LabError) return [];
    throw error;
  }
}

/** Unlike zipSync, this writes every name just as it is given. */
function zipOf(entries) {
  const pieces = [];
  const zip = new Zip((_error, piece) => pieces.push(piece));
  for (const [name, bytes] of entries) {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(pieces);
}

test.each([0, 6])("no damage to a zip of level %i gets past the import's checks", async (level) => {
  const zip = zipSync(Object.fromEntries(starterFiles()), { level, mtime: new Date(2000, 0) });
  // The sizes, offsets and counts are at the end, in the directory.
  const place = fc.oneof(
    fc.nat(zip.length - 1),
    fc.nat(300).map((back) => zip.length - 1 - back),
  );
  const byte = fc.oneof(fc.constantFrom(0, 0x7f, 0xff), fc.nat(255));
  const edits = fc.array(fc.tuple(place, byte, fc.constantFrom(1, 2, 4)), {
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.property(edits, (changes) => {
    const damaged = zip.slice();
    for (const [at, value, width] of changes) damaged.fill(value, at, at + width);
    const exercises = accepted(damaged);
    expect(accepted(exportZip(exercises))).toEqual(exercises);
  });
  await fc.assert(property, { seed: 1, numRuns: 250 });
});

test("whatever names a zip holds, what is accepted unpacks inside its own folder", async () => {
  const part = fc.oneof(
    fc.constantFrom("files", "a", "__proto__", "exercise.md", "..", ".", "", "C:", "..\\..", "\0"),
    fc.string({ unit: "grapheme", maxLength: 3 }),
  );
  const path = fc.array(part, { minLength: 1, maxLength: 3 }).map((parts) => parts.join("/"));
  let unpacked = 0;
  const property = fc.asyncProperty(part, fc.array(path, { maxLength: 2 }), async (top, extras) => {
    const files = [...starterFiles(), ...extras.map((name) => [name, Buffer.from("x")])];
    for (const exercise of accepted(
      zipOf(files.map(([name, bytes]) => [`${top}/${name}`, bytes])),
    )) {
      using outer = mkdtempDisposableSync(join(tmpdir(), "shellyard-zip-"));
      const into = join(outer.path, "1/2/3");
      mkdirSync(into, { recursive: true });
      await exportFolder(exercise, into);
      const written = readdirSync(outer.path, { recursive: true, withFileTypes: true })
        .filter((entry) => !entry.isDirectory())
        .map(({ parentPath, name }) => join(parentPath, name));
      const inside = [...exercise.files.keys()].map((name) => `${into}/${exercise.slug}/${name}`);
      expect(written.sort()).toEqual(inside.sort());
      unpacked += 1;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
  expect(unpacked).toBeGreaterThan(20);
});

test("a name from a Mac is spelt as a student would type it", () => {
  const fromMac = ["files/cafe\u0301.txt", new Uint8Array(1)];
  const [exercise] = accepted(zipOf([...starterFiles(), fromMac]));
  expect([...exercise.files.keys()]).toContain("files/caf\u00e9.txt");
});
