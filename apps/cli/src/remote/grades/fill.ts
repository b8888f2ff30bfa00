import { type LmsFill, type LmsPreview, plural } from "@shellyard/protocol";
import { read } from "../api/client.ts";
import { assignmentsOf, openCourse } from "../api/course.ts";
import { readUpload, saveDownload } from "../files.ts";
import { printJson, printResult, remark } from "../terminal/output.ts";
import { drawTable } from "../terminal/table.ts";
import type { FillFlags } from "./command.ts";
import { type PlannedFill, planFills } from "./fill-plan.ts";

const MAX_FILE_BYTES = 5 * 2 ** 20;

export async function fillLmsFile(path: string, flags: FillFlags): Promise<void> {
  if (flags.json && !flags.dryRun && (flags.out ?? "-") === "-") {
    throw new Error("--json takes standard output, so name the filled file with --out.");
  }
  const file = (await readUpload(path, MAX_FILE_BYTES)).toString("base64");
  const inCourse = await openCourse(flags);
  const { routes, param } = inCourse;
  const preview = await read(routes.grades.lms.preview.$post({ param, json: { file } }));
  const published = (await assignmentsOf(inCourse)).filter(({ opensAt }) => opensAt);
  const fills = planFills(published, preview.columns, flags);
  const words = describe(preview, fills, flags).join("\n");

  if (flags.dryRun) {
    if (!flags.json) process.stdout.write(`${columnTable(preview)}\n`);
    return printResult(flags, { ...preview, fills }, words);
  }
  if (fills.length === 0) {
    const fix = 'Add --column "ASSIGNMENT=COLUMN". --dry-run lists the columns.';
    throw new Error(`No column has an assignment's title. ${fix}`);
  }
  const { zeroForMissing, matchNames } = flags;
  const json = { file, fills: fills.map(complete), zeroForMissing, matchNames };
  await saveDownload(await routes.grades.lms.$post({ param, json }), flags.out);
  if (flags.json) printJson({ ...preview, fills });
  else remark(words);
}

function complete(fill: PlannedFill): LmsFill["fills"][number] {
  const { assignmentId, column, columnTitle, points } = fill;
  if (points !== null) return { assignmentId, column, points };
  throw new Error(`The file does not say what "${columnTitle}" is worth. Give --points.`);
}

function columnTable({ columns }: LmsPreview): string {
  return drawTable(columns, [
    ["COLUMN", ({ column }) => column + 1],
    ["POINTS", ({ points }) => points],
    ["TITLE", ({ title }) => title],
  ]);
}

function describe(preview: LmsPreview, fills: PlannedFill[], { matchNames }: FillFlags): string[] {
  const { lms, matched, byName, unmatched, absent } = preview;
  const byNameFate = matchNames ? "is taken for" : "is left unchanged; --match-names takes it for";
  return [
    `${plural(matched, "row")} of this ${lms ?? "gradebook"} file matched a student.`,
    ...byName.map(({ line, who, login }) => `Line ${line}: ${who} ${byNameFate} ${login}.`),
    ...unmatched.map(
      ({ line, who, reason }) => `Line ${line} is left unchanged: ${who} ${reason}.`,
    ),
    ...(absent.length > 0 ? [`The file lacks: ${absent.join(", ")}.`] : []),
    ...fills.map(({ assignment, columnTitle, points }) => {
      const column = columnTitle === null ? "a new column" : `"${columnTitle}"`;
      return `"${assignment}" goes to ${column}, ${points ? `out of ${points}` : "and needs --points"}.`;
    }),
    ...(fills.length === 0 ? ["No column has an assignment's title. Choose with --column."] : []),
  ];
}
