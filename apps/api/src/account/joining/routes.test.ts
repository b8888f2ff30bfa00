import { afterAll, expect, test } from "vitest";
import { addClass, newLogin, PASSWORD } from "../../testing/class.ts";
import { startTestLab } from "../../testing/lab.ts";

const lab = await startTestLab();
afterAll(() => lab.close());

const setCode = async ({ instructor, path }, open = true) =>
  (await instructor.post(`${path}/join-code`, { open })).body.code;
const register = (code, login = newLogin()) =>
  lab.nobody.post("/auth/register", { code, login, name: "Student", password: PASSWORD });

test("a class joins at once from one address, however each types the code", async () => {
  const course = await addClass(lab);
  const code = await setCode(course);
  const spellings = [code, code.toLowerCase(), ` ${code.replaceAll("-", " ")}`];
  const replies = await Promise.all(
    Array.from({ length: 30 }, (_, n) => register(spellings[n % 3])),
  );
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200]));
  expect(
    (await course.instructor.get(`${course.path}/members?role=student`)).body.items,
  ).toHaveLength(30);
});

test("a code cannot claim a classmate's account from the roster", async () => {
  const course = await addClass(lab);
  const { login } = await course.add();
  expect((await register(await setCode(course), login.toUpperCase())).status).toBe(409);
  expect((await lab.nobody.post("/auth/login", { login, password: PASSWORD })).status).toBe(401);
});

test("someone with an account joins as a student, and staff keep their role", async () => {
  const course = await addClass(lab);
  const code = await setCode(course);
  expect((await (await lab.addPerson()).post("/join", { code })).body.role).toBe("student");
  expect((await course.instructor.post("/join", { code })).body.role).toBe("instructor");
});

test("a code stops working when it is replaced or turned off, or its course is archived", async () => {
  const course = await addClass(lab);
  const replaced = await setCode(course);
  const turnedOff = await setCode(course);
  await setCode(course, false);
  for (const code of [replaced, turnedOff, ""]) expect((await register(code)).status).toBe(404);
  const archived = await setCode(course);
  await course.instructor.put(`${course.path}/archived`, { archived: true });
  expect((await register(archived)).status).toBe(404);
});
