import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdir, mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { appendAudit, createCourse } from "@shellyard/db";
import { createTestDatabase } from "@shellyard/testing/database";
import { afterAll, expect, test } from "vitest";
import { entryPoint } from "../host/checkout.ts";
import { announceDatabase } from "../start/running-lab.ts";

const { db, url, drop } = await createTestDatabase();
const data = await mkdtempDisposable(join(tmpdir(), "shellyard-audit-"));
afterAll(() => Promise.all([drop(), data.remove()]));

function verify(...flags) {
  const main = entryPoint("cli");
  const options = { env: { SHELLYARD_DATA: data.path }, cwd: data.path, encoding: "utf8" };
  return spawnSync(process.execPath, [main, "audit", "verify", ...flags], options);
}

test("it finds a running lab, prints heads that it later checks, and exits 1 on a fault", async () => {
  await mkdir(join(data.path, "secrets"));
  await using _running = await announceDatabase(data.path, url);
  const courseId = await createCourse(db, { title: "Unix" });
  const append = () => appendAudit(db, { courseId, kind: "decision", command: "ls" });
  await append();
  const first = verify();
  expect(first).toMatchObject({ status: 0, stdout: expect.stringContaining('intact  "Unix"') });
  const [, head] = first.stdout.match(/head: (\S+)/);

  await append();
  const later = verify("--course", courseId, "--head", head, "--json");
  expect(later.status).toBe(0);
  expect(JSON.parse(later.stdout)).toMatchObject({ courseId, intact: true, rows: 2, faults: [] });

  await db.execute("alter table audit disable trigger append_only");
  await db.execute("update audit set command = 'pwd' where seq = 2");
  const broken = verify("--head", head.replace(courseId, randomUUID()));
  expect(broken.status).toBe(1);
  expect(broken.stdout).toMatch(/BROKEN {2}"Unix".*content of row 2 has been changed/s);
  expect(broken.stdout).toMatch(/a course that is not here.*row 1, which is gone/s);
});

test("a malformed head is a wrong command line, and a stopped lab is named as the cause", () => {
  expect(verify("--head", "abc")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("COURSE:ROW:HASH"),
  });
  expect(verify()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("No lab is running"),
  });
});
