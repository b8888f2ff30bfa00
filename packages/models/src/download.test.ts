import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { downloadModel } from "./download.ts";

async function ollama(respond) {
  const server = createServer((_request, response) => respond(response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { baseUrl: `http://127.0.0.1:${server.address().port}/v1`, model: "tiny" };
}
const lines = (...objects) => objects.map((object) => `${JSON.stringify(object)}\n`).join("");
const download = (settings, signal?) => Array.fromAsync(downloadModel(settings, signal));
const begun = { status: "pulling manifest" };

test("progress adds up the parts, however the lines are split in transit", async () => {
  const body = lines(
    { status: "pulling a", digest: "a", total: 100, completed: 40 },
    { status: "pulling a", digest: "a", total: 100, completed: 100 },
    { status: "pulling b", digest: "b", total: 10 },
    { status: "success" },
  );
  const settings = await ollama(async (response) => {
    for (const piece of body.match(/.{1,13}/gs)) {
      await new Promise((sent) => response.write(piece, sent));
    }
    response.end();
  });
  const progress = await download(settings);
  expect(progress.map((step) => `${step.completedBytes}/${step.totalBytes}`)).toEqual([
    "40/100",
    "100/100",
    "100/110",
    "100/110",
  ]);
});

test.each([
  ["pull model manifest: Get https://x/v2/: dial tcp: lookup x: no such host", "offline"],
  ["max retries exceeded: unexpected EOF", "offline"],
  ["max retries exceeded: write /models/blobs/x-partial: no space left on device", "disk-full"],
  ["pull model manifest: file does not exist", "unknown-model"],
  ["pull model manifest: 412:\nThis requires a newer version of Ollama.", "outdated"],
  ["digest mismatch", "other"],
])("an error that arrives under status 200 is explained: %s", async (error, problem) => {
  const settings = await ollama((response) => response.end(lines(begun, { error })));
  await expect(download(settings)).rejects.toMatchObject({ problem });
});

test("a refusal before the stream is explained too", async () => {
  const settings = await ollama((response) =>
    response.writeHead(400).end(lines({ error: "invalid model name" })),
  );
  await expect(download(settings)).rejects.toMatchObject({ problem: "unknown-model" });
});

test.each(["end", "destroy"])("a stream that stops short (%s) is no success", async (how) => {
  const settings = await ollama((response) => response.write(lines(begun), () => response[how]()));
  await expect(download(settings)).rejects.toMatchObject({ problem: "unreachable" });
});

test("cancelling hangs up on Ollama", async () => {
  let hungUp = false;
  const settings = await ollama((response) => {
    response.on("close", () => {
      hungUp = true;
    });
    response.write(lines(begun));
  });
  const cancel = new AbortController();
  const progress = downloadModel(settings, cancel.signal);
  await progress.next();
  cancel.abort(new Error("cancelled"));
  await expect(progress.next()).rejects.toThrow("cancelled");
  await expect.poll(() => hungUp).toBe(true);
});
