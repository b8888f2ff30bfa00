import { afterAll, expect, test } from "vitest";
import { startTestLab } from "../../testing/lab.ts";

const lab = await startTestLab();
afterAll(() => lab.close());

test("an assistant who is made a student loses the drafts that they tried, and nothing else", async () => {
  const courseId = await lab.addCourse();
  const instructor = await lab.addPerson({ courseId, role: "instructor" });
  const assistant = await lab.addPerson({ courseId, role: "assistant" });
  const assign = async (terms) => {
    const body = { exercise: "where-am-i", ...terms };
    return (await instructor.post(`/courses/${courseId}/assignments`, body)).body.id;
  };
  const open = async (choice) =>
    `/sessions/${(await assistant.post("/sessions", { courseId, ...choice })).body.id}`;
  const closed = [
    await open({ exercise: "look-around" }),
    await open({ assignmentId: await assign({ opensAt: "2099-01-01T09:00" }) }),
  ];
  const kept = await open({ assignmentId: await assign({}) });
  for (const session of closed) {
    expect((await assistant.post(`${session}/hints`)).body).toMatchObject({ hints: { length: 1 } });
  }

  const member = `/courses/${courseId}/members/${assistant.user.id}`;
  await instructor.send("PATCH", member, { role: "student" });
  for (const session of closed) {
    const replies = [
      await assistant.get(`${session}/exercise`),
      await assistant.post(`${session}/hints`),
      await assistant.post(`${session}/messages`, { text: "What is the task?" }),
    ];
    for (const { body } of replies) expect(body.error.message).toContain("closed this exercise");
    expect((await assistant.get(session)).body.state).toBe("ended");
    expect((await instructor.get(`${session}/exercise`)).status).toBe(200);
  }
  expect((await assistant.get(kept)).body.state).not.toBe("ended");
  expect((await assistant.get(`${kept}/exercise`)).status).toBe(200);
});
