import { randomUUID } from "node:crypto";
import type { IssuedLink, LoggedIn, MemberView } from "@shellyard/protocol";
import { Client, type Reply } from "./client.ts";
import type { Person, TestLab } from "./lab.ts";

export const PASSWORD = "a long password";

export const newLogin = (): string => `${randomUUID()}@example.edu`;

/** A course as its instructor works on it. */
export interface Class {
  courseId: string;
  path: string;
  instructor: Person;
  add(login?: string, role?: string): Promise<MemberView>;
  link(member: { id: string }): Promise<Reply<IssuedLink>>;
}

export async function addClass(lab: TestLab, existingId?: string): Promise<Class> {
  const courseId = existingId ?? (await lab.addCourse());
  const path = `/courses/${courseId}`;
  const instructor = await lab.addPerson({ courseId, role: "instructor" });
  return {
    courseId,
    path,
    instructor,
    add: async (login = newLogin(), role = "student") =>
      (await instructor.post<MemberView>(`${path}/members`, { login, role })).body,
    link: ({ id }) => instructor.post(`${path}/members/${id}/link`),
  };
}

/** Sets `PASSWORD` with an invitation or a reset link. */
export function followLink(lab: TestLab, url: string, more: object = {}): Promise<Reply<LoggedIn>> {
  return lab.nobody.post("/auth/link", { token: url.split("#")[1], password: PASSWORD, ...more });
}

/** Makes an account with `PASSWORD` by the course's join code. */
export async function joinAs(lab: TestLab, course: Class, login: string): Promise<Person> {
  const { code } = (
    await course.instructor.post<{ code: string }>(`${course.path}/join-code`, { open: true })
  ).body;
  const given = { code, login, name: "Joiner", password: PASSWORD };
  const { body } = await lab.nobody.post<LoggedIn>("/auth/register", given);
  return Object.assign(Client.bearing(lab.url, body.token), body);
}
