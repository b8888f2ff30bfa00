import { type AuditFilter, type AuditItem, LIMITS } from "@shellyard/protocol";
import { readList } from "../api/client.ts";
import { assignmentIdOf, type InCourse, openCourse, sectionFilterOf } from "../api/course.ts";
import { saveDownload } from "../shared/files.ts";
import { remark, showTime } from "../terminal/output.ts";
import { printList } from "../terminal/table.ts";
import type { AuditFlags, ExportFlags, ListFlags } from "./command.ts";

export async function listAudit(text: string | undefined, flags: ListFlags): Promise<void> {
  const inCourse = await openCourse(flags);
  const { routes, param } = inCourse;
  // Fetch one extra row, to learn whether there are more.
  const wanted = flags.limit + 1;
  const filter = {
    ...(await filterOf(inCourse, text, flags)),
    limit: Math.min(wanted, LIMITS.pageItems),
  };
  const rows = await readList(
    (cursor) => routes.audit.$get({ param, query: { ...filter, cursor } }),
    wanted,
  );
  printList(flags, rows.slice(0, flags.limit), {
    empty: "No rows match.",
    columns: [
      ["TIME", ({ at }) => showTime(at)],
      ["STUDENT", ({ student }) => student],
      ["BY", ({ actor, decision }) => actor ?? (decision && "tutor")],
      ["WHAT", ({ decision, kind }) => decision ?? kind],
      ["RULE", ({ rule }) => rule],
      ["OUTCOME", outcomeOf],
      ["COMMAND", ({ command, reason }) => command ?? reason],
    ],
  });
  if (rows.length === wanted) remark("There are more rows. Raise --limit, or use `audit export`.");
}

export async function exportAudit(text: string | undefined, flags: ExportFlags): Promise<void> {
  const inCourse = await openCourse(flags);
  const { routes, param } = inCourse;
  const query = { ...(await filterOf(inCourse, text, flags)), format: flags.format };
  await saveDownload(await routes.audit.export.$get({ param, query }), flags.out);
}

async function filterOf(
  inCourse: InCourse,
  q: string | undefined,
  { kind, decision, rule, student, from, to, unreviewed, assignment, section }: AuditFlags,
): Promise<Partial<AuditFilter>> {
  const assignmentId = await assignmentIdOf(inCourse, assignment);
  return {
    q,
    kind,
    decision,
    rule,
    student,
    from,
    to,
    assignmentId,
    ...(await sectionFilterOf(inCourse, { section })),
    reviewed: unreviewed && "false",
  };
}

function outcomeOf({ approval, outcome, undone }: AuditItem): string {
  return [approval, outcome, undone && "undone"].filter(Boolean).join(", ");
}
