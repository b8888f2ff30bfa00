import * as fc from "fast-check";
import { expect, test } from "vitest";
import { sh, testLab } from "../fixture.ts";
import { SandboxError } from "../shared/errors.ts";
import { hashContent } from "../shared/manifest.ts";

const sandbox = await testLab()().take();
const blobs = new Map([[hashContent("x"), Buffer.from("x")]]);

const rarely = (odd, usual) => fc.oneof({ arbitrary: usual, weight: 20 }, odd);
const path = rarely(
  fc.constantFrom("", ".", "../x", "/tmp/bait/x", "a/../../x", "a\0", "\ud800", "n".repeat(300)),
  fc.constantFrom(
    "a",
    "b",
    "c",
    "a/file",
    "b/file",
    "link",
    "link/file",
    "link/new",
    "-r",
    "\uef80",
  ),
);
const entry = fc.record(
  {
    path,
    kind: rarely(fc.constant("device"), fc.constantFrom("file", "directory", "symlink", "fifo")),
    mode: rarely(fc.integer(), fc.constantFrom(0, 0o644, 0o7777)),
    mtime: rarely(fc.maxSafeInteger(), fc.nat()),
    target: fc.constantFrom("/tmp/bait", "/tmp/bait/file", "../../../tmp/bait", "a"),
    size: fc.nat(2),
    sha256: rarely(fc.constant(hashContent("lost")), fc.constant(hashContent("x"))),
    hardLinkTo: fc.option(path, { nil: undefined, freq: 2 }),
    owner: fc.constantFrom(undefined, [0, 0], [2 ** 32 - 1, 5]),
  },
  { noNullPrototype: true },
);

/** A restore runs as root, so what it could spoil is a folder that only root can change. */
const asRoot = async (command) => (await sandbox.run({ command, user: "root" })).output;
const outside = () => asRoot("find /tmp/bait -printf '%p %m %u %n %s %T@ %C@\\n'");

test("no manifest reaches outside the workspace, gives a file to root or ends the sandbox", async () => {
  await asRoot("mkdir -m 700 /tmp/bait; echo untouched >/tmp/bait/file");
  const before = await outside();
  expect(before).toContain("/tmp/bait/file");
  const outcomes = new Set();

  const manifest = fc.array(entry, { maxLength: 4 });
  const paths = fc.option(fc.array(path, { maxLength: 3 }), { nil: undefined, freq: 2 });
  const property = fc.asyncProperty(manifest, paths, async (entries, only) => {
    await sandbox.restore([], blobs);
    await sh(sandbox, "ln -s /tmp/bait link; ln -s /tmp/bait/file c");
    const failure = await sandbox.restore(entries, blobs, only).catch((error) => error);
    if (failure) expect(failure).toBeInstanceOf(SandboxError);
    outcomes.add(failure ? "refused" : "restored");
    expect(await outside()).toBe(before);
    expect(await asRoot("find /home/student/workspace ! -user student")).toBe("");
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
  expect(outcomes).toEqual(new Set(["refused", "restored"]));
});
