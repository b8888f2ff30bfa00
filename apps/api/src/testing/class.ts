import { randomUUID } from "node:crypto";
import type { IssuedLink, LoggedIn, MemberView } from "@shellyard/protocol";
import type { Reply } from "./client.ts";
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

export async function addClass(lab: TestLab): Promise<Class> {
  const courseId = await lab.addCourse();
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
