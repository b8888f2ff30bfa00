import { HABITS } from "@shellyard/testing/lms/habits";
import { StandInLms } from "@shellyard/testing/lms/stand-in";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { call } from "./http.ts";

const lms = await StandInLms.start(HABITS.Canvas);
afterAll(() => lms.close());

test.each([
  ["never answers", () => new Promise(() => {})],
  ["never ends its answer", async () => new Response(new ReadableStream())],
])("a call to an LMS that %s ends at the time limit", async (_what, intercept) => {
  lms.intercept = intercept;
  const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValue(AbortSignal.timeout(50));
  onTestFinished(() => timeout.mockRestore());
  await expect(call(lms.url)).rejects.toThrow("did not answer in time");
  expect(timeout).toHaveBeenLastCalledWith(15_000);
});

test.each([
  ["120", 120],
  ["999999", 3_600],
  ["Fri, 31 Dec 9999 23:59:59 GMT", 3_600],
  ["soon", undefined],
])("Retry-After: %s is %s seconds", async (header, retryAfterSeconds) => {
  lms.intercept = async () => new Response("", { status: 429, headers: { "Retry-After": header } });
  await expect(call(lms.url)).rejects.toMatchObject({ status: 429, retryAfterSeconds });
});

test("an LMS that is down is named", async () => {
  lms.close();
  await expect(call(lms.url)).rejects.toThrow(`${new URL(lms.url).host} could not be reached`);
});
