import * as fc from "fast-check";
import { expect, test } from "vitest";
import { draw, visibleText } from "../fixture.ts";
import { HeadlessScreen } from "./headless-screen.ts";

const SIZE = { cols: 20, rows: 6 };

function screenAfter(output) {
  const screen = new HeadlessScreen(SIZE.cols, SIZE.rows);
  screen.write(Buffer.from(output));
  return screen;
}

test("a viewer who joins at any byte ends with the screen of one who saw it all", async () => {
  const stream = Buffer.from(
    "one\r\n\x1b[1;31mdeux é\x1b[0m\x1b]0;title\x07\r\n語😀\x1b[?1049h\x1b[Htop\x1b[2;4r\x1b[4;1Ha\r\nb\r\nc\r\nd",
  );
  const whole = visibleText(await draw({ ...SIZE, bytes: stream }));
  expect(whole).toBe("top\nb\nc\nd");
  for (let cut = 0; cut <= stream.length; cut++) {
    const joined = await draw(screenAfter(stream.subarray(0, cut)).capture(), stream.subarray(cut));
    expect(visibleText(joined), `joined at ${cut}`).toBe(whole);
    await new Promise((resolve) => joined.write("\x1b[?1049l", resolve));
    expect(visibleText(joined), `joined at ${cut}`).toBe("one\ndeux é\n語😀");
  }
});

test("a hidden cursor and the mouse's encoding are part of the screen", () => {
  const text = (output) => Buffer.from(screenAfter(output).capture().bytes).toString();
  expect(text("\x1b[?25l\x1b[?1000;1006h")).toBe("\x1b[?1000h\x1b[?25l\x1b[?1006h");
  expect(text("\x1b[?25l\x1bc")).toBe("");
});

test.each([
  ...[..."LMSTIZb"].map((final) => `x\x1b[2147483647${final}`),
  `e\u0301${"\x1b[19b".repeat(50)}`,
  `e${"\u0301".repeat(20_000)}`,
])("output that asks for endless work or memory is harmless (%#)", (output) => {
  const screen = screenAfter(output);
  screen.takeBusyMs();
  screen.write(Buffer.from("\r\nalive"));
  const drawing = Buffer.from(screen.capture().bytes).toString();
  expect(drawing).toContain("alive");
  expect(drawing.length).toBeLessThan(25_000);
  expect(drawing).not.toMatch(/\u0301{20000}/);
});

test("output that is too costly to draw is counted, and left undrawn", () => {
  const screen = new HeadlessScreen(1000, 500);
  screen.write(Buffer.from(`${"\x1b#8".repeat(10_000)}last`));
  expect(screen.offset).toBe(30_004);
  expect(Buffer.from(screen.capture().bytes).includes("last")).toBe(false);
});

test("no mix of sequences and sizes throws", async () => {
  const sequence = fc
    .tuple(
      fc.constantFrom("[", "[?", "]", "P", "#", ""),
      fc.array(fc.oneof(fc.nat(9), fc.constantFrom(47, 1049, 2 ** 31))),
      fc.integer({ min: 32, max: 126 }),
    )
    .map(
      ([start, numbers, final]) => `\x1b${start}${numbers.join(";")}${String.fromCharCode(final)}`,
    );
  const size = fc.tuple(fc.integer({ min: 2, max: 30 }), fc.integer({ min: 1, max: 9 }));
  const steps = fc.array(fc.oneof(sequence, sequence, fc.string({ unit: "binary" }), size), {
    maxLength: 80,
    size: "max",
  });
  const property = fc.property(steps, (all) => {
    const screen = screenAfter("");
    for (const step of all) {
      if (typeof step === "string") screen.write(Buffer.from(step));
      else screen.resize(...step);
    }
    screen.takeBusyMs();
    screen.write(Buffer.from("\x18\x1bcok"));
    expect(Buffer.from(screen.capture().bytes).toString()).toContain("ok");
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
