import { afterAll, expect, test } from "vitest";
import { assign } from "../../testing/assigned.ts";
import { startTestLab } from "../../testing/lab.ts";

const lab = await startTestLab();
afterAll(() => lab.close());

test("a course can hold a student's free practice to hints, for as long as work is open to them", async () => {
  const { courseId, course, path, instructor, student, change } = await assign(lab, {
    opensAt: "2020-01-01T09:00",
  });
  const modeOf = async (who = student) =>
    (await who.post("/sessions", { courseId })).body.tutorMode;
  expect(await modeOf()).toBe("do");

  await instructor.send("PATCH", course, { hintsWhileOpen: true });
  expect([await modeOf(), await modeOf(instructor)]).toEqual(["hints", "do"]);
  await change({ dueAt: "2021-01-01T09:00" });
  expect(await modeOf()).toBe("do");
  const extension = { student: student.user.login, dueAt: "2099-01-01T09:00" };
  await instructor.post(`${path}/extensions`, extension);
  expect(await modeOf()).toBe("hints");
  await change({ opensAt: null });
  expect(await modeOf()).toBe("do");
});
