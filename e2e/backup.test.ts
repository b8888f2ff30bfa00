import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { entryPoint } from "../apps/cli/src/host/checkout.ts";
import { newLab } from "./lab.ts";
import { Person } from "./stack/person.ts";

async function shellyard(lab, ...args) {
  const env = { ...process.env, SHELLYARD_DATA: lab.folder, DATABASE_URL: "" };
  const command = [entryPoint("cli"), ...args];
  return (await promisify(execFile)(process.execPath, command, { env })).stdout;
}

async function firstStudent(lab) {
  const { courseId, students } = await lab.accounts();
  const visitor = new Person({ url: lab.url, token: "" });
  const { token } = await visitor.call("POST", "/auth/login", students[0]);
  return new Person({ url: lab.url, courseId, token });
}

test("a running lab's backup makes another, with its logins, files, log and audit", {
  timeout: 240_000,
}, async () => {
  const [original, copy] = [await newLab(), await newLab()];
  await original.start();
  const session = await (await firstStudent(original)).session();
  const photo = randomBytes(200_000);
  await session.write("holiday/語.jpg", photo);
  const turn = await session.say("create a folder called notes");
  await turn.answer(true);
  await turn.ended();
  const log = await session.events();
  const [, head] = (await shellyard(original, "audit", "verify")).match(/head: (\S+)/);

  const file = join(original.folder, "lab.backup");
  await shellyard(original, "backup", file);
  await expect(shellyard(original, "restore", "--force", file)).rejects.toThrow("lab is running");
  await shellyard(copy, "restore", file);
  await copy.start();

  expect(await copy.accounts()).toEqual(await original.accounts());
  const student = await firstStudent(copy);
  const resumed = await student.session();
  expect((await resumed.events()).slice(0, log.length)).toEqual(log);
  const reply = await student.request("GET", `${resumed.path}/files/holiday/語.jpg`);
  expect(photo.equals(await reply.bytes())).toBe(true);
  expect((await resumed.post("undo")).paths).toEqual(["notes"]);
  expect(await shellyard(copy, "audit", "verify", "--head", head)).toContain("kept heads found: 1");
});
