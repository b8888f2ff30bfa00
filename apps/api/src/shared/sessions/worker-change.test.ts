import { afterAll, expect, test } from "vitest";
import { startTestLab } from "../../testing/lab.ts";

const lab = await startTestLab();
afterAll(() => lab.close());

test("a question to a worker that has frozen is put to the next one, once the session has moved", async () => {
  const { student, sessionId } = await lab.addStudentAtWork();
  const { worker } = lab;
  const { answer } = worker;
  worker.answer = () => new Promise(() => {});
  const listing = student.get(`/sessions/${sessionId}/directory`);
  await expect.poll(() => worker.calls).toHaveLength(1);

  worker.answer = answer;
  await worker.release(sessionId, "queued");
  await worker.serveQueue();
  await expect.poll(() => worker.calls).toHaveLength(2);
  expect((await listing).body.items).toMatchObject([{ name: "notes.txt" }]);
});
