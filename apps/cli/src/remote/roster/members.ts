import type { CourseRole, MemberView } from "@shellyard/protocol";
import { read, readList } from "../api/client.ts";
import { type InCourse, openCourse } from "../api/course.ts";
import { saveDownload } from "../files.ts";
import type { CourseFlags, OutFlag } from "../flags.ts";
import { printResult } from "../terminal/output.ts";
import { printList } from "../terminal/table.ts";
import type { MemberFlags } from "./command.ts";

export async function listMembers(flags: MemberFlags): Promise<void> {
  printList(flags, await membersOf(await openCourse(flags), { role: flags.role }), {
    empty: "Nobody.",
    columns: [
      ["LOGIN", ({ login }) => login],
      ["NAME", ({ name }) => name],
      ["ROLE", ({ role }) => role],
      ["CAN LOG IN", ({ claimed }) => (claimed ? "yes" : "not yet")],
    ],
  });
}

export async function addMember(login: string, flags: MemberFlags): Promise<void> {
  const { routes, param, course } = await openCourse(flags);
  const json = { login, name: flags.name, role: flags.role };
  const member = await read(routes.members.$post({ param, json }));
  printResult(flags, member, `${member.login} is in "${course.title}" as ${member.role}.`);
}

export async function removeMember(login: string, flags: CourseFlags): Promise<void> {
  const inCourse = await openCourse(flags);
  const { routes, param, course } = inCourse;
  const q = login.trim().toLowerCase().normalize("NFC");
  const member = (await membersOf(inCourse, { q })).find((each) => each.login === q);
  if (!member) throw new Error(`Nobody in "${course.title}" has the login "${login}".`);
  await routes.members[":userId"].$delete({ param: { ...param, userId: member.id } });
  printResult(flags, member, `Removed ${member.login} from "${course.title}". Their work is kept.`);
}

export async function invite(flags: CourseFlags & OutFlag): Promise<void> {
  const { routes, param } = await openCourse(flags);
  await saveDownload(await routes.invitations.$post({ param }), flags.out);
}

function membersOf(
  { routes, param }: InCourse,
  filter: { q?: string; role?: CourseRole },
): Promise<MemberView[]> {
  return readList((cursor) => routes.members.$get({ param, query: { ...filter, cursor } }));
}
