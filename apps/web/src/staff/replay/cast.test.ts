import xterm from "@xterm/headless";
import { expect, test } from "vitest";
import { clock, nearestCommand, parseCast } from "./cast.ts";
import { FrameWriter } from "./frame-writer.ts";

const cast = parseCast(
  [
    { version: 2, width: 80, height: 24, idle_time_limit: 2 },
    [0, "o", "$ "],
    [1, "o", "one"],
    [1, "m", "one"],
    [601, "r", "100x30"],
    [602, "o", "\r\x1b[Ktwo"],
    [602, "m", "two"],
  ]
    .map((line) => `${JSON.stringify(line)}\n`)
    .join(""),
);

test("a long pause is cut short, and each command keeps its real time", () => {
  expect(cast.duration).toBe(4);
  expect(cast.frames.at(-2)).toEqual({ position: 3, time: 601, text: "\x1b[8;30;100t" });
  expect(nearestCommand(cast, 590)).toEqual({ position: 4, time: 602, text: "two" });
});

test("seeking back and forth draws what playing would have", async () => {
  const screen = new xterm.Terminal({ allowProposedApi: true });
  const writer = new FrameWriter(screen, cast.frames);
  const firstLine = () => screen.buffer.active.getLine(0).translateToString(true);
  for (const [seeks, text] of [
    [[4], "two"],
    [[1], "$ one"],
    [[4, 1, 3, 0], "$ "],
  ]) {
    for (const position of seeks) writer.show(position);
    await expect.poll(firstLine).toBe(text);
  }
});

test("a length has hours only when it needs them", () => {
  expect([0, 7.9, 750, 3_723].map(clock)).toEqual(["0:00", "0:07", "12:30", "1:02:03"]);
});
