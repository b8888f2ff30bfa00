import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readBackup, writeBackup } from "./format.ts";

function pack(contents) {
  const tables = contents.map((_, n) => ({ name: `${n}`, columns: ["a"] }));
  const rows = ({ name }) => contents[name].map((row) => Buffer.from(row));
  return buffer(writeBackup({ madeAt: "2026-01-01T00:00:00Z", migration: "m", tables, rows }));
}

async function unpack(...pieces) {
  const backup = await readBackup(Readable.from(pieces));
  const contents = [];
  for (const table of backup.tables) contents.push(String(await buffer(backup.rows(table))));
  return contents;
}

test("any tables come back, wherever the file is cut into pieces", async () => {
  const row = fc.oneof(fc.constantFrom("\\.\n", "語".repeat(30_000)), fc.string());
  const tables = fc.array(fc.array(row, { maxLength: 4 }), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(tables, fc.nat(), async (contents, at) => {
    const file = await pack(contents);
    const cut = at % file.length;
    expect(await unpack(file.subarray(0, cut), file.subarray(cut))).toEqual(
      contents.map((rows) => rows.join("")),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test("no cut is missed, and no changed bit gives other rows", async () => {
  const contents = ["one\ttwo\n", "", "three\n"];
  const file = await pack(contents.map((rows) => [rows]));
  for (let at = 0; at < file.length; at++) {
    await expect(unpack(file.subarray(0, at))).rejects.toThrow("damaged");
    const changed = file.with(at, file[at] ^ (1 << (at % 8)));
    // Some bits, such as those of gzip's own date, mean nothing.
    expect(await unpack(changed).catch(({ name }) => name)).toBeOneOf([contents, "LabError"]);
  }
});

test.each([
  [
    "another program's file",
    (text) => text.replace("Shellyard", "PGDMP"),
    "not a Shellyard backup",
  ],
  ["a later format", (text) => text.replace('"format":1', '"format":2'), "A newer Shellyard"],
  ["a header without end", (text) => text.replace("{", " ".repeat(2 ** 21)), "has no end"],
  ["two backups in one file", (text) => text + text, "follows its last table"],
])("%s is refused by name", async (_, change, words) => {
  const text = String(gunzipSync(await pack([["row\n"]])));
  await expect(unpack(gzipSync(change(text)))).rejects.toThrow(words);
});
