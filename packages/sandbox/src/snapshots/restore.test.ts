import * as fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { Channel } from "../channel/channel.ts";
import { enter, sh, testLab } from "../fixture.ts";
import { diffManifests, hashContent } from "../shared/manifest.ts";

const host = testLab()({ limits: { workspaceBytes: 8 * 2 ** 20, workspaceFiles: 1_200 } });
const [sandbox, elsewhere] = await Promise.all([host.take(), host.take()]);

/** The workspace as root's own tools see it, to check the snapshot against something else. */
const inventory = async (box) => {
  const command = `find . -mindepth 1 -printf '%p %y %m %u %l\n' -type f -printf '%p %n\n' -size +0 -execdir md5sum {} ';' | sort | cat -v`;
  return (await box.run({ command, user: "root", maxOutputBytes: 2 ** 20 })).output;
};
const file = (path, content) => ({
  path,
  kind: "file",
  mode: 0o644,
  mtime: 0,
  size: content.length,
  sha256: hashContent(content),
});

beforeEach(() => sandbox.restore([], new Map()));

test("awkward work survives JSON and comes back in another sandbox", async () => {
  await sh(
    sandbox,
    String.raw`mkdir -p empty shut/in; echo a >shut/in/a; echo b >$'bad\xff\xfe'; echo c >$'new\nline'; echo d >-rf
    touch nothing; touch -d 1960-01-01 old; ln shut/in/a hard; mkfifo pipe; ln -s /etc/shadow out; ln -s $'\xff' odd
    head -c 3000000 /dev/urandom >large; truncate -s 9M sparse; chmod 6755 old; chmod 0 shut/in/a shut/in shut`,
  );
  const { manifest, blobs, digest, skipped } = await sandbox.snapshot();
  const json = JSON.stringify(manifest);
  expect(json).not.toMatch(/\\ud|\\u0000/);
  await sh(elsewhere, "mkdir -p stray/deep large; echo x >hard");
  await elsewhere.restore(JSON.parse(json), blobs);
  expect(await inventory(elsewhere)).toBe(await inventory(sandbox));
  expect(await elsewhere.snapshot()).toMatchObject({ digest, skipped });
  expect(await sh(elsewhere, "date -r old +%Y")).toBe("1960\n");
  expect(skipped).toEqual([]);
});

test("a tree deeper than the longest path is saved, removed and restored", async () => {
  const descend = (step) =>
    `python3 -c 'import os\nfor _ in range(1100): ${step}os.chdir("deep")\n`;
  await sh(sandbox, `${descend('os.mkdir("deep"); ')}open("end", "w").write("found")'`);
  const { manifest, blobs } = await sandbox.snapshot();
  await sandbox.restore([], blobs);
  expect(await sandbox.files.list(".")).toEqual([]);
  await sandbox.restore(manifest, blobs);
  expect(await sh(sandbox, `${descend("")}print(open("end").read())'`)).toBe("found\n");
});

test("what is past a limit is named, and the rest is saved", async () => {
  await sh(
    sandbox,
    `echo x >kept; truncate -s 1T huge; name=$(printf 'n%.0s' {1..250}); mkdir -p $(for n in {1..70}; do printf $name/; done)`,
  );
  const { manifest, skipped } = await sandbox.snapshot();
  expect(skipped).toEqual([expect.stringMatching(/^n{250}\//), "huge"]);
  expect(manifest.map(({ path }) => path)).toContain("kept");
});

test("real data is kept before sparse files, however large it is", async () => {
  await sh(
    sandbox,
    `seq 900000 >results.csv; seq 200000 >mostly; truncate -s 2M mostly
    truncate -s 1G a.img; truncate -s 1M p{01..20}.img`,
  );
  const { manifest, skipped } = await sandbox.snapshot();
  const kept = manifest.map(({ path }) => path);
  expect(kept).toEqual(expect.arrayContaining(["results.csv", "mostly"]));
  expect(skipped).toContain("a.img");
  expect([...kept, ...skipped].sort()).toEqual(await sandbox.files.list("."));
});

test.each([
  ["bytes", "cat /dev/zero >filler || true", /Delete at least 19\d\d KiB/],
  ["names", "mkdir filler; seq -f filler/%g 1200 | xargs touch 2>&- || true", /at least 1 of your/],
])(
  "on a disk that is out of %s, an undo changes nothing until it fits",
  async (_, fill, advice) => {
    await sh(sandbox, "head -c 2000000 /dev/urandom >data; echo 1 >gone");
    const [before, expected] = [await sandbox.snapshot(), await inventory(sandbox)];
    await sh(sandbox, `echo short >data; rm gone; ${fill}`);
    const full = await inventory(sandbox);
    const undo = () => sandbox.restore(before.manifest, before.blobs, ["data", "gone"]);

    await expect(undo()).rejects.toThrow(advice);
    expect(await inventory(sandbox)).toBe(full);
    await sh(sandbox, "rm -r filler");
    await undo();
    expect(await inventory(sandbox)).toBe(expected);
  },
);

test("an undo uses the room of the file that filled the disk, even if that is open", async () => {
  await sh(sandbox, "seq 50000 >notes");
  const [before, expected] = [await sandbox.snapshot(), await inventory(sandbox)];
  await sh(sandbox, "yes >notes || true");
  await enter(sandbox, "exec 5<notes");
  await sandbox.restore(before.manifest, before.blobs, ["notes"]);
  expect(await inventory(sandbox)).toBe(expected);
});

test("an undo whose worker dies while sending it changes nothing, then or later", async () => {
  const doomed = await host.take();
  await sh(doomed, "head -c 3000000 /dev/urandom >data");
  const before = await doomed.snapshot();
  await sh(doomed, "echo short >data");
  const expected = await inventory(doomed);
  const { request } = Channel.prototype;
  using _ = vi.spyOn(Channel.prototype, "request").mockImplementation(async function (...args) {
    const answer = await request.apply(this, args);
    if (args[2]?.body?.length > 0) doomed.detach();
    return answer;
  });
  await expect(doomed.restore(before.manifest, before.blobs, ["data"])).rejects.toThrow();

  const adopted = await host.adopt(doomed.id);
  await adopted.restore([], new Map(), ["other"]);
  expect(await inventory(adopted)).toBe(expected);
});

test("only the blobs that the caller lacks are sent, and a change that hides its time is seen", async () => {
  await sh(sandbox, "echo one >a; echo one >copy; echo two >b");
  const first = await sandbox.snapshot();
  expect([...first.blobs.keys()].sort()).toEqual(
    [hashContent("one\n"), hashContent("two\n")].sort(),
  );
  expect(await sandbox.snapshot(first.blobs)).toEqual({ ...first, blobs: new Map() });
  expect(await sandbox.snapshot()).toEqual(first);

  await sh(sandbox, "touch -r b /tmp/time; echo TWO >b; touch -r /tmp/time b");
  const second = await sandbox.snapshot(first.blobs);
  expect([...second.blobs.keys()]).toEqual([hashContent("TWO\n")]);
  expect(diffManifests(first.manifest, second.manifest)).toEqual([
    { path: "b", kind: "file", change: "modified" },
  ]);
});

test("undo takes back a change, and leaves later work and the shell's directory alone", async () => {
  await sh(
    sandbox,
    "mkdir -p here gone/sub; echo 1 >gone/sub/a; echo 2 >b; ln b twin; ln -s b link; echo 3 >c",
  );
  await enter(sandbox, "cd here");
  const [before, expected] = [await sandbox.snapshot(), await inventory(sandbox)];
  await sh(sandbox, "rm -r gone b; ln -sfn c link; chmod 700 here; rm c; mkdir -p c/d");
  const changes = diffManifests(before.manifest, (await sandbox.snapshot()).manifest);
  await sh(sandbox, "echo later >here/mine");

  await sandbox.restore(
    before.manifest,
    before.blobs,
    changes.map(({ path }) => path),
  );
  expect((await enter(sandbox, "cat mine && rm mine")).output).toBe("later\n");
  expect(await inventory(sandbox)).toBe(expected);
});

test("a restore follows no link that has been put in its way", async () => {
  await sh(sandbox, "mkdir dir; echo mine >dir/file; echo mine >top");
  const { manifest, blobs } = await sandbox.snapshot();
  await sh(sandbox, "rm -r dir top; ln -s /run/private dir; ln -s /run/private/top top; chmod 0 .");
  await sandbox.restore(manifest, blobs, ["dir/file", "top"]);
  expect(await sh(sandbox, "cat dir/file top")).toBe("mine\nmine\n");
  expect((await sandbox.run({ command: "ls -A /run/private", user: "root" })).output).toBe("");
});

test.each([
  [[file("../escape", "x")], "plain path"],
  [[file("/tmp/escape", "x")], "plain path"],
  [[file("a//b", "x")], "plain path"],
  [
    [
      { path: "a", kind: "symlink", target: "/tmp", mode: 0o777, mtime: 0 },
      file("a/b/escape", "x"),
    ],
    "no directory",
  ],
  [[file("a", "lost")], "lacks the content of a"],
])("a bad snapshot is refused before anything changes (%#)", async (manifest, words) => {
  await sh(sandbox, "touch work");
  await expect(
    sandbox.restore(manifest, new Map([[hashContent("x"), Buffer.from("x")]])),
  ).rejects.toThrow(words);
  expect(await sandbox.files.list(".")).toEqual(["work"]);
});

test("a manifest made by hand needs no order and no parents, and gives nothing to root", async () => {
  const manifest = [{ ...file("z/y/x", "x"), owner: [0, 0], mode: 0o4755 }, file("a", "x")];
  await sandbox.restore(manifest, new Map([[hashContent("x"), Buffer.from("x")]]));
  expect(await sh(sandbox, "cat z/y/x a; stat -c %U z z/y/x")).toBe("xxstudent\nstudent\n");
});

test("whatever a script does, both a whole restore and an undo bring back what was there", async () => {
  const name = fc.constantFrom("a", "b", "a-b", "a/a", "a/b", "b/a", "a/a/a");
  const step = fc
    .tuple(fc.nat(9), name, name)
    .map(
      ([kind, x, y]) =>
        [
          `mkdir -p ${x}`,
          `echo ${y} >>${x}`,
          `echo ${y} >${x}`,
          `rm -rf ${x}`,
          `mv ${x} ${y}`,
          `ln -f ${x} ${y}`,
          `ln -s ${x} ${y}`,
          `chmod 500 ${x}`,
          `cp -a ${x} ${y}`,
          `cp ${x} t; mv -f t ${x}`,
        ][kind],
    );
  const script = fc.array(step, { minLength: 6, maxLength: 14 }).map((steps) => steps.join("; "));
  const property = fc.asyncProperty(script, script, fc.boolean(), async (setUp, change, whole) => {
    await sandbox.restore([], new Map());
    await sandbox.run({ command: setUp });
    const [before, expected] = [await sandbox.snapshot(), await inventory(sandbox)];
    await sandbox.run({ command: change });
    const changed = diffManifests(before.manifest, (await sandbox.snapshot()).manifest);
    await sandbox.restore(
      before.manifest,
      before.blobs,
      whole ? undefined : changed.map(({ path }) => path),
    );
    expect(await inventory(sandbox)).toBe(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});
