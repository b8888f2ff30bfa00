import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { ensureSandboxImage } from "./base.ts";

/** An engine that answers a build with these messages, cut in mid-line as a socket may cut them. */
function engine(messages) {
  const built = [];
  const text = messages.map((message) => `${JSON.stringify(message)}\r\n`).join("");
  const missing = Object.assign(new Error("no such image"), { statusCode: 404 });
  return {
    built,
    getImage: (name) => ({ inspect: async () => built.includes(name) || Promise.reject(missing) }),
    async buildImage(_, { t }) {
      built.push(t);
      return Readable.from([text.slice(0, 9), text.slice(9)]);
    },
  };
}

test("an image is built once for each base, with its progress in lines", async () => {
  const docker = engine([
    { stream: "\x1b[91mSt\x1b[0m" },
    { stream: "ep 1\n" },
    { aux: {} },
    { stream: "a\nb\n" },
  ]);
  const lines = [];
  const name = await ensureSandboxImage(docker, { onProgress: (line) => lines.push(line) });
  expect(await ensureSandboxImage(docker)).toBe(name);
  const other = await ensureSandboxImage(docker, { base: "other" });
  expect({ built: docker.built, lines }).toEqual({
    built: [expect.stringContaining("software"), name, expect.stringContaining("software"), other],
    lines: ["Step 1", "a", "b", "Step 1", "a", "b"],
  });
});

test("a build that fails says what it last printed", async () => {
  const docker = engine([{ stream: "E: no such package\n" }, { error: "exit code 100" }]);
  await expect(ensureSandboxImage(docker)).rejects.toThrow("E: no such package\nexit code 100");
});
