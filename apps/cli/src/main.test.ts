import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { entryPoint } from "./host/checkout.ts";

function shellyard(args, { env = {}, dotEnv = "" } = {}) {
  using folder = mkdtempDisposableSync(join(tmpdir(), "shellyard-cli-"));
  writeFileSync(join(folder.path, ".env"), dotEnv);
  const main = entryPoint("cli");
  return spawnSync(process.execPath, [main, ...args], { env, cwd: folder.path, encoding: "utf8" });
}

test("--version and --help answer on standard output and exit 0", () => {
  expect(shellyard(["--version"])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  expect(shellyard(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("start"),
  });
});

test.each([[["strat"]], [["start", "--port"]], [[]]])(
  "the wrong command line %j exits 2",
  (args) => {
    expect(shellyard(args)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("--help"),
    });
  },
);

test("a failure exits 1 with one line, coloured only where that is wanted", () => {
  const plain = shellyard(["setup"], { env: { NO_COLOR: "1" } });
  expect(plain.status).toBe(1);
  expect(plain.stderr).toMatch(/^error: DATABASE_URL is not set.*\n$/);
  expect(shellyard(["setup"], { env: { FORCE_COLOR: "1" } }).stderr).toContain("\x1b[31m");
});

test.each([
  "PORT=eighty\n",
  "\ufeffPORT=eighty\r\nHOST=::\r\n",
  '# The port\nexport PORT="eighty"',
  "HOST=::\n\nPORT = eighty # later\n",
  "HOST=::\rPORT=eighty\r",
])(".env is read: %j", (dotEnv) => {
  expect(shellyard(["setup"], { dotEnv }).stderr).toContain("PORT must be a whole number");
});

test("the environment wins over .env, even when it is empty", () => {
  const { stderr } = shellyard(["setup"], { dotEnv: "PORT=eighty", env: { PORT: "" } });
  expect(stderr).toContain("DATABASE_URL is not set");
});
