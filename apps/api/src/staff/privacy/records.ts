import {
  asciicast,
  currentSnapshot,
  type Db,
  heldAssignments,
  listRecordings,
  listRecordKeepers,
  listReleasedGrades,
  listWorkspaceRecords,
  readAccountDetails,
  readAudit,
  readEnrolment,
  readFeedback,
  readFeedbackForStaff,
  readHistory,
  readLessonRecord,
  readOwnGuardrails,
  readPractice,
  unreleasedAssignments,
} from "@shellyard/db";
import {
  type AuditItem,
  HELD_RESULT,
  LIMITS,
  type RecordKeeper,
  type UserView,
} from "@shellyard/protocol";
import { inFolder, jsonFile, type ZipEntry } from "../../shared/http/zip.ts";
import { ownEntries, savedFiles } from "../../shared/saved-work/saved-files.ts";
import { changesIn, studentsEntries, systemsOf } from "../../shared/saved-work/saved-machines.ts";
import { zipEntriesOf } from "../../shared/saved-work/zip-entries.ts";
import { jsonLines } from "../audit/export.ts";

/** What a student may not see yet. Staff's copy of the records has it all. */
interface Withheld {
  /** Assignments whose results are held. */
  held: Set<string | null>;
  /** Those with hand marks that are not released. */
  unreleased: Set<string | null>;
}

/** The audit's rules whose rows can tell a hand mark. */
const TELLS_HAND_MARK = new Set<string | null>(["hand-marked", "grade-changed", "second-look"]);

/** What the lab holds about a person, as the files of a zip. Each is read only when its turn comes. */
export async function* recordsOf(db: Db, user: UserView): AsyncGenerator<ZipEntry> {
  const account = { ...user, ...(await readAccountDetails(db, user.id)) };
  yield jsonFile("account.json", { ...account, guardrails: await readOwnGuardrails(db, user.id) });
  for (const [index, course] of (await listRecordKeepers(db, user.id)).entries()) {
    const held = await heldAssignments(db, course.courseId);
    const withheld = { held, unreleased: await unreleasedAssignments(db, course.courseId) };
    yield* inFolder(folderName(index, course.title), courseRecords(db, user, course, withheld));
  }
}

/** The part of it that one course holds, for that course's staff. */
export async function* recordsInCourse(
  db: Db,
  user: UserView,
  courseId: string,
): AsyncGenerator<ZipEntry> {
  const { id, login, name } = user;
  yield jsonFile("account.json", { id, login, name, ...(await readAccountDetails(db, id)) });
  const course = (await listRecordKeepers(db, user.id)).find((each) => each.courseId === courseId);
  if (!course) return;
  yield* inFolder(folderName(0, course.title), courseRecords(db, user, course));
}

/** Where something is `withheld`, it has the work and leaves out the results. */
async function* courseRecords(
  db: Db,
  user: UserView,
  course: RecordKeeper,
  withheld?: Withheld,
): AsyncGenerator<ZipEntry> {
  const { held, unreleased } = withheld ?? { held: new Set(), unreleased: new Set() };
  const { courseId } = course;
  const student = { courseId, userId: user.id };
  const enrolment = await readEnrolment(db, student);
  const overrides = enrolment.overrides.filter(({ assignmentId }) => !held.has(assignmentId));
  yield jsonFile("course.json", { ...course, ...enrolment, overrides });
  yield jsonFile("grades.json", await listReleasedGrades(db, student));
  const audit = readAudit(db, courseId, { kind: "all", student: user.login });
  yield { name: "audit.jsonl", input: jsonLines(withoutHeldMarks(audit, { held, unreleased })) };

  for (const [index, { id, ...work }] of (await listWorkspaceRecords(db, student)).entries()) {
    const folder = folderName(index, work.exercise ?? "free-practice");
    const attempts = work.attempts.map((attempt) =>
      held.has(work.assignmentId) ? { ...attempt, ...HELD_RESULT, passesForOthers: null } : attempt,
    );
    const lesson = await readLessonRecord(db, id);
    if (work.exercise) yield jsonFile(`${folder}/attempts.json`, { ...work, ...lesson, attempts });
    const practice = await readPractice(db, id);
    if (practice) yield jsonFile(`${folder}/practice.json`, practice);
    const { assignmentId, exercise } = work;
    if (assignmentId && exercise) {
      const read = withheld ? readFeedback : readFeedbackForStaff;
      const feedback = await read(db, { ...student, assignmentId, exercise });
      if (feedback) yield jsonFile(`${folder}/feedback.json`, feedback);
    }
    yield { name: `${folder}/history.jsonl`, input: jsonLines(readHistory(db, id)) };
    yield* inFolder(folder, workspaceFiles(db, id));
  }

  let cursor: string | undefined;
  do {
    const page = await listRecordings(db, student, { cursor, limit: LIMITS.pageItems });
    for (const recording of page.items) {
      const name = `${recording.startedAt.slice(0, 19).replaceAll(":", "-")}-${recording.id}`;
      yield { name: `recordings/${name}.cast`, input: asciicast(db, recording) };
    }
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}

/** Leaves out the audit's rows about staff actions that would reveal a withheld mark. */
async function* withoutHeldMarks(
  pages: AsyncIterable<AuditItem[]>,
  { held, unreleased }: Withheld,
): AsyncGenerator<AuditItem[]> {
  const tells = ({ assignmentId, rule }: AuditItem): boolean =>
    held.has(assignmentId) || (unreleased.has(assignmentId) && TELLS_HAND_MARK.has(rule));
  for await (const page of pages) {
    yield page.filter((row) => row.kind !== "staff" || !tells(row));
  }
}

async function* workspaceFiles(db: Db, workspaceId: string): AsyncGenerator<ZipEntry> {
  const files = await savedFiles(db, workspaceId);
  const own = ownEntries(files.entries);
  yield jsonFile("files.json", own);
  yield* inFolder("files", zipEntriesOf({ ...files, entries: own }));
  for (const system of systemsOf(await currentSnapshot(db, workspaceId))) {
    const folder = `machines/${system.environment}/${system.host}`;
    const manifest = studentsEntries(system);
    yield jsonFile(`${folder}.json`, changesIn({ ...system, manifest }));
    yield* inFolder(folder, zipEntriesOf({ ...files, entries: manifest }));
  }
}

/** Numbered, as two titles may be the same. */
function folderName(index: number, title: string): string {
  return [index + 1, ...(title.slice(0, 60).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])].join("-");
}
