import { expect, test } from "vitest";
import { DetachKeys } from "./detach-keys.ts";

test.each([
  [["ls\x1dmore"], "ls", true],
  [["ls\r", "~", "."], "ls\r", true],
  [["~", "/run.sh\r"], "~/run.sh\r", false],
  [["cd ~.\r"], "cd ~.\r", false],
  [["~~."], "~.", false],
])("%j types %j, and detaches: %s", (presses, typed, detaches) => {
  const keys = new DetachKeys();
  const results = presses.map((text) => keys.read(Buffer.from(text)));
  expect(Buffer.concat(results.map((result) => result.typed)).toString()).toBe(typed);
  expect(results.at(-1).detaches).toBe(detaches);
});
