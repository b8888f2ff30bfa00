import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Reel } from "./reel.ts";

const framesOf = (lines) => lines.split("\n").filter(Boolean).map(JSON.parse);
const textOf = (lines) =>
  framesOf(lines)
    .map(([, , text]) => text)
    .join("");

test("output, resizes and commands keep their order and time", () => {
  const reel = new Reel();
  reel.output(0, Buffer.from("$ "));
  reel.output(5, Buffer.from("l"));
  reel.resize(6, 100, 30);
  reel.output(1_500, Buffer.from("s\0"));
  reel.mark(1_500, "ls");
  expect(framesOf(reel.take())).toEqual([
    [0, "o", "$ l"],
    [0.006, "r", "100x30"],
    [1.5, "o", "s\0"],
    [1.5, "m", "ls"],
  ]);
  expect([reel.take(), reel.commands, reel.lastMs]).toEqual(["", 1, 1_500]);
});

test("text comes out whole, wherever chunks and batches cut it", () => {
  const property = fc.property(fc.string({ unit: "binary" }), fc.nat(), (text, cut) => {
    const [reel, bytes] = [new Reel(), Buffer.from(text)];
    const at = cut % (bytes.length + 1);
    reel.output(0, bytes.subarray(0, at));
    const first = reel.take();
    reel.output(100, bytes.subarray(at));
    expect(textOf(first + reel.take())).toBe(text);
  });
  fc.assert(property, { seed: 1 });
});

test("a flood keeps its start and its end, and says how much is missing", () => {
  const reel = new Reel();
  reel.output(0, Buffer.from("start"));
  for (let ms = 0; ms < 1_000; ms++) reel.output(ms, Buffer.alloc(1_000, "~"));
  reel.output(1_000, Buffer.from("end"));
  const text = textOf(reel.take());
  const [, lost] = /^start~+.*\[(\d+) characters were not recorded.*~+end$/s.exec(text);
  expect(text.replace(/[^~]/g, "").length + Number(lost)).toBe(1_000_000);
  expect(text.length).toBeLessThan(140 * 1_024);

  reel.output(3_000, Buffer.from("calm"));
  expect(textOf(reel.take())).toBe("calm");
});

test("a full recording says so once, and takes no more", () => {
  const reel = new Reel(1_000);
  for (let second = 0; second < 100; second++) reel.output(second * 1_000, Buffer.alloc(50, "y"));
  const lines = reel.take();
  expect(framesOf(lines).at(-1)[2]).toContain("The recording is full");
  expect(lines.length).toBeLessThan(1_100);
  reel.output(200_000, Buffer.from("more"));
  reel.mark(200_000, "more");
  expect([reel.take(), reel.truncated]).toEqual(["", true]);
});
