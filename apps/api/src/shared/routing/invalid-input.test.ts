import { expect, test } from "vitest";
import { z } from "zod";
import { invalidInput } from "./invalid-input.ts";

const request = z
  .strictObject({
    dailyMessages: z.int().min(0).max(100_000),
    timeZone: z.string().min(1).max(5),
    blockedPaths: z.array(z.string().regex(/\S/, "must not be blank")).max(2),
    fills: z.array(z.object({ assignmentId: z.guid(), points: z.number().positive() })),
    tutorMode: z.enum(["do", "show", "hints"]),
    override: z.union([z.number(), z.boolean()]),
    login: z.string().refine(() => false, "That login is taken."),
  })
  .partial();
const assignmentId = crypto.randomUUID();

test.each([
  [{ dailyMessages: 100_001 }, "The number of messages a day must be at most 100,000."],
  [{ dailyMessages: -1 }, "The number of messages a day must be at least 0."],
  [{ dailyMessages: 1.5 }, "The number of messages a day must be a whole number."],
  [{ dailyMessages: "many" }, "The number of messages a day must be a number."],
  [{ timeZone: "" }, "The time zone must not be empty."],
  [{ timeZone: "Europe/Oslo" }, "The time zone must be at most 5 characters."],
  [{ blockedPaths: ["a", " "] }, "Entry 2 of the blocked paths must not be blank."],
  [{ blockedPaths: ["a", "b", "c"] }, "The blocked paths must have at most 2 entries."],
  [{ fills: [{ assignmentId }] }, "The points in entry 1 of the columns to fill must be given."],
  [
    { fills: [{ assignmentId: "7", points: 0 }] },
    "The assignment id in entry 1 of the columns to fill must be a UUID. " +
      "The points in entry 1 of the columns to fill must be over 0.",
  ],
  [{ tutorMode: "loud" }, "The tutor mode must be do, show or hints."],
  [{ override: "x" }, "The override is not valid."],
  [{ login: "ada" }, "That login is taken."],
  [{ tilte: "Unix" }, 'The request has no field called "tilte".'],
  [[], "The request must be a JSON object."],
])("%j is refused in plain words", (input, message) => {
  expect(invalidInput(request.safeParse(input).error).message).toBe(message);
});
