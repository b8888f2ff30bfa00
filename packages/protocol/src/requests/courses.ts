import { z } from "zod";
import { tutorMode } from "../sessions/session.ts";
import { typedText } from "../shared/text.ts";
import {
  loginName,
  newLogin,
  newPassword,
  personChange,
  personName,
  personOrder,
  personView,
} from "./accounts.ts";
import { pageLimit, searchText } from "./lists.ts";
import { sectionFilter } from "./sections.ts";

export const courseRole = z.enum(["instructor", "assistant", "student"]);
export type CourseRole = z.infer<typeof courseRole>;

export const courseSettings = z.object({
  title: typedText(200).trim().min(1, "must not be blank"),
  tutorMode: tutorMode.describe("The most that the tutor may do. A student can choose less."),
  tutorPaused: z.boolean(),
  hintsWhileOpen: z
    .boolean()
    .describe("Holds practice and lessons to hints while a student has an assignment open."),
  dailyMessages: z
    .int()
    .min(0)
    .max(100_000)
    .nullable()
    .describe("Messages a day that the model answers for each student. Null is no limit."),
  timeZone: typedText(64).describe("Where the course's day starts, such as Europe/Paris."),
});
export type CourseSettings = z.infer<typeof courseSettings>;

export const courseSettingsChange = courseSettings.partial().strict();

export const courseView = courseSettings
  .extend({
    id: z.uuid(),
    role: courseRole.describe("The caller's role in the course."),
    archived: z.boolean(),
  })
  .meta({ id: "Course" });
export type CourseView = z.infer<typeof courseView>;

export const memberView = personView.extend({ role: courseRole }).meta({ id: "Member" });
export type MemberView = z.infer<typeof memberView>;

export const memberChange = personChange.extend({ role: courseRole.optional() });

export const memberQuery = sectionFilter.extend({
  q: searchText.optional().describe("Text to find in the login or the name."),
  role: courseRole.optional(),
  sort: personOrder.default("login"),
  cursor: loginName.optional(),
  limit: pageLimit.default(500),
});
export type MemberQuery = z.infer<typeof memberQuery>;

export const newCourse = courseSettings
  .pick({ title: true, timeZone: true })
  .partial({ timeZone: true });

export const newMember = z.object({
  login: newLogin,
  name: personName.optional().describe("Taken only if the account is new."),
  role: courseRole.default("student"),
});
export type NewMember = z.infer<typeof newMember>;

export const joinCodeView = z.object({ code: z.string().nullable() });

export const joinRequest = z.object({ code: typedText(100) });

export const registration = joinRequest.extend({
  login: newLogin,
  name: personName,
  password: newPassword,
});
export type Registration = z.infer<typeof registration>;
