import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CommandLog } from "./command-log.ts";
import { MarkParser } from "./marks.ts";

const NONCE = "0123456789abcdef01234567";
const OPEN = `\x1b]7770;${NONCE};`;
const mark = (...fields) => `${OPEN}${fields.join(`${NONCE};`)}${NONCE}\x07`;

function parse(stream, cuts = []) {
  const bytes = Buffer.from(stream);
  const edges = [0, ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b)];
  const parser = new MarkParser(NONCE);
  const pieces = edges.flatMap((edge, index) => [
    ...parser.push(bytes.subarray(edge, edges[index + 1])),
  ]);
  const text = Buffer.concat(pieces.filter((piece) => Buffer.isBuffer(piece))).toString();
  return { pieces, text, marks: pieces.filter((piece) => !Buffer.isBuffer(piece)) };
}

test("text and marks come apart the same wherever the stream is cut", async () => {
  const text = fc.string({
    unit: fc.constantFrom("a", "語", ";", "\x1b", "\x1b]7770;", "\x07", "\n"),
  });
  const property = fc.property(
    fc.array(fc.tuple(text, text)),
    fc.array(fc.nat(), { maxLength: 50 }),
    (pairs, cuts) => {
      const stream = pairs.map(
        ([shown, typed]) => shown + mark("start", 1, "/", `   7  ${typed}.\r\n`),
      );
      const { text, marks } = parse(stream.join(""), cuts);
      expect(text).toBe(pairs.map(([shown]) => shown).join(""));
      expect(marks.map(({ command }) => command)).toEqual(pairs.map(([, typed]) => `${typed}.`));
    },
  );
  await fc.assert(property, { seed: 1 });
});

test("a mark that is cut short, or never ends, does not swallow the terminal", () => {
  expect(parse(`a${OPEN}start${mark("more")}b`)).toMatchObject({
    text: "ab",
    marks: [{ kind: "more" }],
  });
  expect(parse(`${OPEN}${"x".repeat(300_000)}visible`, [290_000]).text).toMatch(/visible$/);
});

test("whatever is forged with the nonce, the records stay fit to store", async () => {
  const fragment = fc.oneof(
    fc.constantFrom(
      OPEN,
      `${NONCE};`,
      `${NONCE}\x07`,
      "start",
      "prompt",
      "rejected",
      "\0",
      "999",
      "\x1b[",
    ),
    fc.string({ unit: "binary" }),
    fc
      .tuple(fc.constantFrom("start", "rejected"), fc.string({ unit: "binary" }))
      .map(([kind, field]) => mark(kind, field, field, `\0${field}`)),
  );
  const property = fc.property(
    fc.array(fragment, { maxLength: 60, size: "max" }),
    fc.array(fc.nat()),
    (fragments, cuts) => {
      const log = new CommandLog();
      const { pieces } = parse(fragments.join(""), cuts);
      for (const record of pieces.flatMap(
        (piece) => (Buffer.isBuffer(piece) ? log.output(piece) : log.mark(piece)) ?? [],
      )) {
        const text = record.command + record.cwd + record.output;
        expect(text.isWellFormed() && !text.includes("\0")).toBe(true);
        expect(record.exitCode).toBe(record.exitCode & 255);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
