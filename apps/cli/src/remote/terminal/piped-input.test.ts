import { PassThrough, Readable } from "node:stream";
import { expect, test } from "vitest";
import { PipedInput } from "./piped-input.ts";

const inputOf = (source) => new PipedInput(source, new PassThrough());

test("lines survive any cut between chunks, a byte order mark and a missing last newline", async () => {
  const input = inputOf(
    Readable.from([...Buffer.from("\ufeffné\r\n\n李")].map((b) => Buffer.of(b))),
  );
  const lines = [await input.line(), await input.line(), await input.line(), await input.line()];
  expect(lines).toEqual(["né", "", "李", undefined]);
});

test("a line that only begins with yes is no answer, and is kept", async () => {
  const input = inputOf(Readable.from([Buffer.from("yes, but explain first\n")]));
  expect(await input.confirm("Run it?")).toBe(false);
  expect(await input.line()).toBe("yes, but explain first");
});

test("a question that is withdrawn is answered no, and takes no line", async () => {
  const source = new PassThrough();
  const input = inputOf(source);
  const withdrawn = new AbortController();
  const answer = input.confirm("Run it?", withdrawn.signal);
  withdrawn.abort();
  source.end("next\n");
  expect(await answer).toBe(false);
  expect(await input.line()).toBe("next");
});

test("a line without an end is refused", async () => {
  const endless = new Readable({ read: () => endless.push(Buffer.alloc(65_536, "x")) });
  await expect(inputOf(endless).line()).rejects.toThrow("longer than");
});
