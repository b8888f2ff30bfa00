import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { check } from "./check.ts";

const workspace = mkdtempSync(join(tmpdir(), "policy-check-"));
mkdirSync(join(workspace, "src"));
mkdirSync(join(workspace, "keys"));
writeFileSync(join(workspace, "notes.txt"), "old\n");
symlinkSync("/etc", join(workspace, "out"));
symlinkSync(join(workspace, "keys"), join(workspace, "to-keys"));
afterAll(() => rmSync(workspace, { recursive: true }));

async function run(input, options = {}, commands = []) {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const stdin = Readable.from([Buffer.from(input)]);
  const all = { workspace, profile: "beginner", block: ["keys"], ...options };
  const code = await check(commands, all, { stdin, stdout, stderr });
  return { code, out: await text(stdout.end()), error: await text(stderr.end()) };
}

async function rules(input, options = {}) {
  const { out } = await run(input, { json: true, ...options });
  return out
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).rule);
}

const jsonl = (...queries) => queries.map((query) => JSON.stringify(query)).join("\n");

test("answers each line against the real folder, and runs nothing", async () => {
  const input = jsonl(
    { command: "touch new.txt" },
    { command: "echo > ../notes.txt", cwd: "src" },
    { command: "cat o*/passwd" },
    { command: "ls to-keys" },
  );
  expect(await rules(input)).toEqual([
    "safe-change",
    "overwrite",
    "outside-workspace",
    "blocked-path",
  ]);
  expect(existsSync(join(workspace, "new.txt"))).toBe(false);
});

test("takes both spellings of the workspace, in commands, cwd and blocked paths", async () => {
  const input = jsonl(
    { command: `cat ${workspace}/notes.txt /home/student/workspace/notes.txt` },
    { command: "cat ../notes.txt", cwd: join(workspace, "src") },
    { command: "cd .. && cat notes.txt", cwd: join(workspace, "src") },
    { command: "ls ~/keys" },
    { command: `ls ${workspace}/..` },
  );
  expect(await rules(input, { block: [join(workspace, "keys")] })).toEqual([
    ...["read-only", "read-only", "read-only", "blocked-path", "outside-workspace"],
  ]);
});

test("refuses a bad line in its place, and carries on", async () => {
  const input = `{oops\nnull\n{"command": 7}\n"${"x".repeat(2_000_000)}"\n{"command": "ls"}\n`;
  expect(await rules(input)).toEqual([...Array(4).fill("cannot-judge"), "read-only"]);
});

test.each(["utf8", "utf16le"])("reads %s with a byte order mark and CRLF", async (encoding) => {
  const input = Buffer.from(
    '\ufeff{"command": "ls"}\r\n\r\n{"command": "rm é\u2028"}\r\n',
    encoding,
  );
  expect(await rules(input)).toEqual(["read-only", "delete"]);
});

test("shows people the part at fault, the reason and the diff", async () => {
  const { out } = await run("", {}, ["echo new > notes.txt"]);
  expect(out).toMatchInlineSnapshot(`
    "? ask     echo new > notes.txt
                       ^^^^^^^^^^^
              This replaces what is in \`notes.txt\` now. [overwrite]
              Write to a new name, or add to the end with \`>>\`.
              overwrite notes.txt
                @@ -1,1 +1,1 @@
                -old
                +new
    "
  `);
});

test("keeps control characters out of the terminal", async () => {
  expect((await run("rm '\u001b[2J'\n")).out).not.toContain("\u001b");
});

test.each([
  [{ profile: "expert" }, "No profile is named"],
  [{ workspace: join(workspace, "notes.txt") }, "is not a folder"],
  [{ environment: "cloud" }, "No environment is named"],
  [{ host: ["localhost"] }, "own machine"],
  [{ deny: ["rm, mv"] }, "names several commands"],
  [{ block: ["/keys"] }, "outside the workspace"],
])("names the fault in wrong options", async (options, message) => {
  expect(await run("", options)).toEqual({
    code: 1,
    out: "",
    error: expect.stringContaining(message),
  });
});

test("is told the machines by an environment's name, and by each further host", async () => {
  const lines = jsonl(
    { command: "ssh server ls" },
    { command: "ssh db ls" },
    { command: "ssh server touch a" },
  );
  expect(await rules(lines)).toEqual(["network", "network", "network"]);
  expect(await rules(lines, { environment: "network" })).toEqual([
    "read-only",
    "other-host",
    "remote-change",
  ]);
  expect(await rules(lines, { host: ["db"] })).toEqual(["other-host", "read-only", "other-host"]);
});
