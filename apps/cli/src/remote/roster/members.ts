import type { CourseRole, MemberView, PersonOrder, SectionFilter } from "@shellyard/protocol";
import { read, readList } from "../api/client.ts";
import { type InCourse, openCourse, sectionFilterOf } from "../api/course.ts";
import { saveDownload } from "../shared/files.ts";
import type { CourseFlags, OutFlag } from "../shared/flags.ts";
import { printResult } from "../terminal/output.ts";
import { printList } from "../terminal/table.ts";
import type { MemberFlags } from "./command.ts";

export async function listMembers(flags: MemberFlags): Promise<void> {
  const inCourse = await openCourse(flags);
  const filter = {
    ...(await sectionFilterOf(inCourse, flags)),
    role: flags.role,
    sort: flags.sort,
  };
  printList(flags, await membersOf(inCourse, filter), {
    empty: "Nobody.",
    columns: [
      ["LOGIN", ({ login }) => login],
      ["NAME", ({ name }) => name],
      ["ROLE", ({ role }) => role],
      ["CAN LOG IN", ({ claimed }) => (claimed ? "yes" : "not yet")],
      ["LOGIN IS", ({ proof }) => proof],
    ],
  });
}

export async function addMember(login: string, flags: MemberFlags): Promise<void> {
  const { routes, param, course } = await openCourse(flags);
  const json = { login, name: flags.name, role: flags.role };
  const member = await read(routes.members.$post({ param, json }));
  printResult(flags, member, `${member.login} is in "${course.title}" as ${member.role}.`);
}

export async function renameMember(login: string, flags: MemberFlags): Promise<void> {
  const { route, param } = await openMember(login, flags);
  const member = await read(
    route.$patch({ param, json: { name: flags.name, surname: flags.surname } }),
  );
  printResult(flags, member, `${member.login} is called ${member.name}.`);
}

export async function confirmMember(login: string, flags: CourseFlags): Promise<void> {
  const { route, param } = await openMember(login, flags);
  const member = await read(route.confirmation.$post({ param }));
  printResult(flags, member, `${member.login} is confirmed.`);
}

export async function removeMember(login: string, flags: CourseFlags): Promise<void> {
  const { route, param, member, course } = await openMember(login, flags);
  await route.$delete({ param });
  printResult(flags, member, `Removed ${member.login} from "${course.title}". Their work is kept.`);
}

export async function downloadRecords(login: string, flags: CourseFlags & OutFlag): Promise<void> {
  const { routes, param } = await openCourse(flags);
  const student = { ...param, login: encodeURIComponent(login) };
  await saveDownload(
    await routes.students[":login"]["records.zip"].$get({ param: student }),
    flags.out,
  );
}

async function openMember(login: string, flags: CourseFlags) {
  const inCourse = await openCourse(flags);
  const { routes, param, course } = inCourse;
  const q = login.trim().toLowerCase().normalize("NFC");
  const member = (await membersOf(inCourse, { q })).find((each) => each.login === q);
  if (!member) throw new Error(`Nobody in "${course.title}" has the login "${login}".`);
  return {
    route: routes.members[":userId"],
    param: { ...param, userId: member.id },
    member,
    course,
  };
}

export async function invite(flags: CourseFlags & OutFlag): Promise<void> {
  const { routes, param } = await openCourse(flags);
  await saveDownload(await routes.invitations.$post({ param }), flags.out);
}

function membersOf(
  { routes, param }: InCourse,
  filter: { q?: string; role?: CourseRole; sort?: PersonOrder } & SectionFilter,
): Promise<MemberView[]> {
  return readList((cursor) => routes.members.$get({ param, query: { ...filter, cursor } }));
}
