import { changeRetention, findSession, findUser, readRetention, verifyAudit } from "@shellyard/db";
import { afterAll, expect, test } from "vitest";
import { addClass, followLink, newLogin } from "../../testing/class.ts";
import { Client } from "../../testing/client.ts";
import { startTestLab } from "../../testing/lab.ts";
import { addSampleCourse } from "../../testing/sample-course.ts";

const lab = await startTestLab();
afterAll(() => lab.close());

test("an instructor whom an administrator invites can create their first course", async () => {
  const administrator = await lab.addPerson({ isAdmin: true });
  const { id } = (await administrator.post("/users", { login: newLogin(), role: "instructor" }))
    .body;
  const { url } = (await administrator.post(`/users/${id}/link`)).body;
  const instructor = Client.bearing(lab.url, (await followLink(lab, url)).body.token);
  const { body } = await instructor.post("/courses", { title: "Unix", timeZone: "Europe/Paris" });
  expect(body).toMatchObject({ title: "Unix", timeZone: "Europe/Paris", role: "instructor" });
  expect((await instructor.get("/me")).body.courses).toEqual([body]);
});

test("a copy has the settings, guardrails and assignments, and no people or join code", async () => {
  const { courseId, callers } = await addSampleCourse(lab);
  const { instructor } = callers;
  await instructor.send("PATCH", `/courses/${courseId}`, { dailyMessages: 7 });
  await instructor.put(`/courses/${courseId}/guardrails`, { blockedPaths: ["answers"] });
  await instructor.post(`/courses/${courseId}/join-code`, { open: true });

  const by = { courseId, actorId: instructor.user.id };
  await changeRetention(lab.db, by, { days: 90 });
  const copy = (await instructor.post(`/courses/${courseId}/copy`, { title: "Spring" })).body;
  const read = async (part) => (await instructor.get(`/courses/${copy.id}/${part}`)).body;
  expect(copy).toMatchObject({ title: "Spring", dailyMessages: 7 });
  expect((await read("guardrails")).blockedPaths).toEqual(["answers"]);
  expect((await read("assignments")).items).toMatchObject([{ exercise: "assigned" }]);
  expect((await read("members")).items).toMatchObject([{ id: instructor.user.id }]);
  expect(await readRetention(lab.db, copy.id)).toEqual({ days: 90 });
  expect(await read("join-code")).toEqual({ code: null });
});

test("an archived course is closed to students and open to staff, until it is restored", async () => {
  const { student, courseId, sessionId } = await lab.addStudentAtWork();
  const instructor = await lab.addPerson({ courseId, role: "instructor" });
  const archive = (archived) => instructor.put(`/courses/${courseId}/archived`, { archived });
  await archive(true);
  const { state, stopAs } = await findSession(lab.db, sessionId);
  expect(stopAs ?? state).toBe("ended");
  expect((await student.get("/me")).body.courses).toEqual([]);
  expect((await student.post("/sessions", { courseId })).status).toBe(404);
  expect((await instructor.get(`/courses/${courseId}`)).body.archived).toBe(true);
  await archive(false);
  expect((await student.get(`/courses/${courseId}`)).status).toBe(200);
});

test("a spare course is deleted, and the accounts that it made pass to the one that stays", async () => {
  const { instructor } = await addClass(lab);
  const [spare, kept] = await Promise.all(
    ["Spare", "Kept"].map(
      async (title) => `/courses/${(await instructor.post("/courses", { title })).body.id}`,
    ),
  );
  const [both, stray] = [newLogin(), newLogin()];
  await instructor.post(`${spare}/roster`, Buffer.from(`${both}\n${stray}`));
  const { id } = (await instructor.post(`${kept}/members`, { login: both })).body;

  expect((await instructor.send("DELETE", spare)).status).toBe(200);
  const administrator = await lab.addPerson({ isAdmin: true });
  for (const caller of [instructor, administrator])
    expect((await caller.get(spare)).status).toBe(404);
  expect((await instructor.post(`${kept}/members/${id}/link`)).status).toBe(200);
  expect(await findUser(lab.db, stray)).toBeUndefined();
  expect((await verifyAudit(lab.db, spare.slice("/courses/".length))).faults).toEqual([]);
});

test("a course in which a student has worked is not deleted, even after they have left", async () => {
  const { student, courseId } = await lab.addStudentAtWork();
  const { instructor, path } = await addClass(lab, courseId);
  await instructor.send("DELETE", `${path}/members/${student.user.id}`);
  expect((await instructor.send("DELETE", path)).body.error.message).toMatch("Archive it instead");
});
