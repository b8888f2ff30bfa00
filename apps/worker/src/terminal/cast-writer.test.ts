import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CastWriter } from "./cast-writer.ts";

const framesOf = (lines) => lines.split("\n").filter(Boolean).map(JSON.parse);
const textOf = (lines) =>
  framesOf(lines)
    .map(([, , text]) => text)
    .join("");

test("output, resizes and commands keep their order and time", () => {
  const writer = new CastWriter();
  writer.output(0, Buffer.from("$ "));
  writer.output(5, Buffer.from("l"));
  writer.resize(6, 100, 30);
  writer.output(1_500, Buffer.from("s\0"));
  writer.mark(1_500, "ls");
  expect(framesOf(writer.take())).toEqual([
    [0, "o", "$ l"],
    [0.006, "r", "100x30"],
    [1.5, "o", "s\0"],
    [1.5, "m", "ls"],
  ]);
  expect([writer.take(), writer.commands, writer.lastMs]).toEqual(["", 1, 1_500]);
});

test("text comes out whole, wherever chunks and batches cut it", () => {
  const property = fc.property(fc.string({ unit: "binary" }), fc.nat(), (text, cut) => {
    const [writer, bytes] = [new CastWriter(), Buffer.from(text)];
    const at = cut % (bytes.length + 1);
    writer.output(0, bytes.subarray(0, at));
    const first = writer.take();
    writer.output(100, bytes.subarray(at));
    expect(textOf(first + writer.take())).toBe(text);
  });
  fc.assert(property, { seed: 1 });
});

test("a flood keeps its start and its end, and says how much is missing", () => {
  const writer = new CastWriter();
  writer.output(0, Buffer.from("start"));
  for (let ms = 0; ms < 1_000; ms++) writer.output(ms, Buffer.alloc(1_000, "~"));
  writer.output(1_000, Buffer.from("end"));
  const text = textOf(writer.take());
  const [, lost] = /^start~+.*\[(\d+) characters were not recorded.*~+end$/s.exec(text);
  expect(text.replace(/[^~]/g, "").length + Number(lost)).toBe(1_000_000);
  expect(text.length).toBeLessThan(140 * 1_024);

  writer.output(3_000, Buffer.from("calm"));
  expect(textOf(writer.take())).toBe("calm");
});

test("a program that prints for minutes is thinned, and the command after it is recorded whole", () => {
  const writer = new CastWriter();
  const sizes = Array.from({ length: 60 }, (_, batch) => {
    for (let i = 0; i < 100; i++) writer.output(batch * 2_000, Buffer.alloc(4_096, "y"));
    return writer.take().length;
  });
  expect(sizes[0]).toBeGreaterThan(128 * 1_024);
  expect(sizes.at(-1)).toBeLessThan(17 * 1_024);

  writer.mark(120_000, "yes");
  writer.output(121_000, Buffer.alloc(100_000, "n"));
  expect(textOf(writer.take())).toBe(`yes${"n".repeat(100_000)}`);
});
