import { Duplex } from "node:stream";
import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { SandboxError } from "../shared/errors.ts";
import { Channel } from "./channel.ts";
import { results } from "./messages.ts";

afterEach(() => void vi.useRealTimers());

function frame(payload, stream = 1) {
  const header = Buffer.from([stream, 0, 0, 0, 0, 0, 0, 0]);
  header.writeUInt32BE(Buffer.byteLength(payload), 4);
  return Buffer.concat([header, Buffer.from(payload)]);
}

/** A channel that has asked one question of a supervisor that the test plays. */
function ask(op = "list") {
  let sent = "";
  const stream = new Duplex({
    read() {},
    write(chunk, _, done) {
      sent += chunk;
      done();
    },
  });
  const channel = new Channel(stream);
  const received = [];
  channel.listen({
    event: (event, body) => received.push([event, `${body}`]),
    lost: (reason) => received.push(reason),
  });
  const outcome = channel.request(op).catch((error) => error);
  const token = sent.split("\n")[1].split("\t")[0];
  const line = (message, body = "") => `${token}\t${JSON.stringify(message)}\t${btoa(body)}\n`;
  return { stream, received, outcome, line, token };
}

test("messages arrive whole however Docker and the socket cut them, after an earlier worker's leavings", async () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
  const cut = (bytes, lengths) => {
    const pieces = [];
    for (let rest = bytes; rest.length > 0; rest = rest.subarray(pieces.at(-1).length)) {
      pieces.push(rest.subarray(0, lengths[pieces.length % lengths.length]));
    }
    return pieces;
  };
  const property = fc.asyncProperty(sizes, sizes, async (frameSizes, chunkSizes) => {
    const { stream, received, outcome, line } = ask();
    const text = `half a li\nold\t{}\t\n${line({ id: 1, result: ["語"] })}${line({ event: "output", terminal: 1 }, "hi")}`;
    const frames = cut(Buffer.from(text), frameSizes).flatMap((piece) => [
      frame(piece),
      frame("noise", 2),
      frame(""),
    ]);
    for (const chunk of cut(Buffer.concat(frames), chunkSizes)) stream.push(chunk);
    expect((await outcome).result).toEqual(["語"]);
    await expect
      .poll(() => received, { interval: 1 })
      .toEqual([[{ event: "output", terminal: 1 }, "hi"]]);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test("whatever a sandbox says, a request gets a valid answer or a SandboxError", async () => {
  const value = fc.jsonValue({ maxDepth: 2 });
  const message = fc.oneof(
    value,
    fc.record({ id: fc.nat(2), result: value }),
    fc.record({
      id: fc.nat(2),
      error: fc.record({ code: fc.constantFrom("denied", "closed"), message: value }),
    }),
    fc.record({
      event: fc.constantFrom("output", "exit", "lab", "trouble"),
      kind: value,
      args: value,
    }),
  );
  const said = fc.array(
    fc.oneof(
      message.map((json) => ({ json })),
      fc.uint8Array().map((raw) => ({ raw })),
    ),
  );
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.keys(results)),
    said,
    fc.boolean(),
    async (op, all, isFramed) => {
      const { stream, outcome, line, token } = ask(op);
      for (const { json, raw } of all) {
        if (!raw) stream.push(frame(line(json)));
        else stream.push(isFramed ? frame(`${token}\t${Buffer.from(raw)}\n`) : Buffer.from(raw));
      }
      stream.push(null);
      const answer = await outcome;
      expect(answer instanceof SandboxError || results[op].safeParse(answer.result).success).toBe(
        true,
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  [
    "a path that leaves the workspace",
    (line) =>
      line({
        id: 1,
        result: {
          mark: "",
          skipped: [],
          rows: [
            { path: "../x", kind: "fifo", mode: 0, mtime: 0, uid: 0, gid: 0, size: 0, detail: "" },
          ],
        },
      }),
  ],
  ["an answer to no question", (line) => line({ id: 9, result: null })],
  ["a line without end", () => "x".repeat(25 * 2 ** 20)],
])("%s closes the channel", async (_, say) => {
  const { stream, received, outcome, line } = ask("scan");
  stream.push(frame(say(line)));
  expect(await outcome).toMatchObject({ code: "closed" });
  expect(received).toEqual(["The sandbox sent something that makes no sense."]);
});

test("a sandbox that stays silent is given up", async () => {
  vi.useFakeTimers();
  const { outcome } = ask();
  await vi.advanceTimersByTimeAsync(61_000);
  expect(await outcome).toMatchObject({
    code: "closed",
    message: "The sandbox has stopped answering.",
  });
});
