import { WORKSPACE } from "@shellyard/protocol";
import { expect, test } from "vitest";
import { sh, testLab } from "../fixture.ts";

const sandbox = await testLab()({ limits: { workspaceBytes: 20 * 2 ** 20 } }).take();
const { files } = sandbox;
const text = async (path, maxBytes?) => Buffer.from(await files.read(path, maxBytes)).toString();

test("a fresh workspace is empty", async () => {
  expect(await files.list(WORKSPACE)).toEqual([]);
  await sh(
    sandbox,
    "mkdir dir; echo hello >file; touch closed; chmod 0 closed; mkfifo pipe; ln -s /etc out; ln -s /tmp/new dangling; ln -s /proc/self/environ self",
  );
});

test("a write makes its parents, and belongs to the student", async () => {
  const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  await files.write("dir/a/b/é $(x).bin", bytes);
  expect(await files.read(`${WORKSPACE}/dir/a/b/é $(x).bin`)).toEqual(bytes);
  expect(await sh(sandbox, "stat -c '%U %a' dir/a dir/a/b/*")).toBe("student 755\nstudent 644\n");
});

test("overwriting keeps a file's mode and links, and changes its version", async () => {
  await sh(sandbox, "echo a long line >dir/tool; chmod 750 dir/tool; ln dir/tool dir/same");
  const before = await files.lstat("dir/tool");
  expect(await files.lstat("dir/tool")).toEqual(before);
  await files.write("dir/tool", Buffer.from("short"));
  expect(await text("dir/same")).toBe("short");
  const after = await files.lstat("dir/tool");
  expect(after).toMatchObject({ kind: "file", size: 5, mode: 0o750 });
  expect(after?.version).not.toBe(before?.version);
});

test("links are reported and not followed, and what is missing is undefined", async () => {
  expect(await files.lstat("out")).toMatchObject({ kind: "symlink", target: "/etc" });
  expect(await files.lstat("/etc/passwd")).toMatchObject({ kind: "file" });
  expect(await files.lstat("file/below")).toBeUndefined();
  expect(await files.entries(".")).toEqual(
    expect.arrayContaining([
      { name: "file", kind: "file", size: 6 },
      expect.objectContaining({ name: "pipe", kind: "other" }),
      expect.objectContaining({ name: "out", kind: "symlink" }),
    ]),
  );
  expect(await text("file", 2)).toBe("he");
});

test("a name that is not UTF-8 can be listed and opened, and is not mistaken for its look-alike", async () => {
  await sh(sandbox, String.raw`mkdir odd; echo -n 1 >odd/$'\xff'; echo -n 2 >odd/$'\uefff'`);
  const names = await files.list("odd");
  expect(names.every((name) => name.isWellFormed())).toBe(true);
  expect(await Promise.all(names.map((name) => text(`odd/${name}`)))).toEqual(["1", "2"]);
});

test.each([
  ["read", "missing", "not-found"],
  ["read", "dir", "is-directory"],
  ["read", "closed", "denied"],
  ["read", "pipe", "not-regular"],
  ["read", "out/passwd", "outside-workspace"],
  ["read", "out/missing", "outside-workspace"],
  ["read", "../../../etc/passwd", "outside-workspace"],
  ["read", "self", "outside-workspace"],
  ["read", "a\0b", "invalid"],
  ["entries", "out", "outside-workspace"],
  ["entries", "file", "not-directory"],
  ["list", "/run/private", "denied"],
  ["write", "dir", "is-directory"],
  ["write", "new/", "is-directory"],
  ["write", "file/below", "not-directory"],
  ["write", "closed", "denied"],
  ["write", "pipe", "not-regular"],
  ["write", "dangling", "outside-workspace"],
  ["write", "x".repeat(300), "invalid"],
])("%s of %j fails as %s", async (method, path, code) => {
  const args = method === "write" ? [path, Buffer.from("x")] : [path];
  await expect(files[method](...args)).rejects.toMatchObject({ code });
});

test("the largest file goes in and out whole, and what does not fit changes nothing", async () => {
  const largest = Buffer.alloc(16 * 2 ** 20, "shellyard");
  await files.write("large", largest);
  expect(largest.equals(await files.read("large"))).toBe(true);

  await expect(files.write("file", largest)).rejects.toMatchObject({ code: "disk-full" });
  await expect(files.write("second", largest)).rejects.toMatchObject({ code: "disk-full" });
  expect(await text("file")).toBe("hello\n");
  expect(await files.lstat("second")).toBeUndefined();

  await expect(files.write("x", Buffer.alloc(largest.length + 1))).rejects.toMatchObject({
    code: "too-large",
  });
  await sh(sandbox, "echo >>large");
  await expect(files.read("large")).rejects.toMatchObject({ code: "too-large" });
});

test("a link says whether it leads to a folder, and one that does can be listed", async () => {
  await sh(
    sandbox,
    "mkdir -p links/real; cd links; touch real/a; ln -s real 1; ln -s 1 2; ln -s real/a 3; ln -s 4 4",
  );
  const entries = await sandbox.files.entries("links");
  const leads = entries.map(({ leadsToDirectory }) => leadsToDirectory);
  expect(leads).toEqual([true, true, false, false, undefined]);
  expect(await sandbox.files.entries("links/2")).toMatchObject([{ name: "a" }]);
});

test("a move makes its parents, and never replaces what is there", async () => {
  await files.makeDirectory("m/a");
  await sh(sandbox, "echo 1 >m/a/one; echo 2 >m/two; ln -s a m/link");
  await expect(files.makeDirectory("m/a")).rejects.toThrow("m/a is there already.");
  await expect(files.move("m/two", "m/a/one")).rejects.toThrow("m/a/one is there already.");
  await expect(files.move("m/a", "m/link/b/c")).rejects.toThrow("into itself");
  await expect(files.move("m/none", "m/x/y")).rejects.toThrow("m/none does not exist.");
  await expect(files.move("m/two", "out/two")).rejects.toMatchObject({ code: "outside-workspace" });
  await files.move("m/two", "m/new/-2");
  await files.move("m/link", "m/way");
  expect(await sh(sandbox, "cd m; find * -printf '%p %y %u\\n' | sort")).toBe(
    "a d student\na/one f student\nnew d student\nnew/-2 f student\nway l student\n",
  );
});

test("removing takes a whole tree, but of a link only the link", async () => {
  await sh(
    sandbox,
    "mkdir -p r/a/b r/kept; touch r/a/b/c r/kept/d; ln -s kept r/e; ln -s ../kept r/a",
  );
  await files.remove("r/e");
  await files.remove("r/a");
  expect(await sh(sandbox, "find r")).toBe("r\nr/kept\nr/kept/d\n");
  await expect(files.remove(".")).rejects.toMatchObject({ code: "invalid" });
  await expect(files.remove("r/a")).rejects.toMatchObject({ code: "not-found" });
  await expect(files.remove("out/passwd")).rejects.toMatchObject({ code: "outside-workspace" });
});
