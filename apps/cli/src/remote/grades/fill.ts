import { type LmsChanges, type LmsFill, type LmsPreview, plural } from "@shellyard/protocol";
import { read } from "../api/client.ts";
import { assignmentsOf, openCourse, sectionFilterOf } from "../api/course.ts";
import { readUpload, saveDownload } from "../shared/files.ts";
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
  const query = await sectionFilterOf(inCourse, flags);
  const preview = await read(routes.grades.lms.preview.$post({ param, query, json: { file } }));
  const published = (await assignmentsOf(inCourse)).filter(({ opensAt }) => opensAt);
  const fills = planFills(published, preview.columns, flags);
  const { zeroForMissing, matchNames } = flags;
  const ready = fills.filter(({ points }) => points !== null).map(complete);
  const json = { file, fills: ready, zeroForMissing, matchNames };
  const canFill =
    ready.length > 0 && preview.matched + (matchNames ? preview.byName.length : 0) > 0;
  const found: LmsPreview & Partial<LmsChanges> = canFill
    ? await read(routes.grades.lms.preview.$post({ param, query, json }))
    : preview;
  const words = [...describe(preview, fills, flags), ...describeCells(found, flags)].join("\n");

  if (flags.dryRun) {
    if (!flags.json) process.stdout.write(`${columnTable(preview)}\n`);
    return printResult(flags, { ...found, fills }, words);
  }
  if (fills.length === 0) {
    const fix = 'Add --column "ASSIGNMENT=COLUMN". --dry-run lists the columns.';
    throw new Error(`No column has an assignment's title. ${fix}`);
  }
  const filled = routes.grades.lms.$post({
    param,
    query,
    json: { ...json, fills: fills.map(complete) },
  });
  await saveDownload(await filled, flags.out);
  if (flags.json) printJson({ ...found, fills });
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

/** A dry run names every cell that changes, and a real one those that held something. */
function describeCells(found: Partial<LmsChanges>, { dryRun }: FillFlags): string[] {
  const { changed, changes = [], excused = [] } = found;
  if (changed === undefined) return [];
  const place = ({ line, who, column }: LmsChanges["changes"][number]): string =>
    `Line ${line}, ${who}, "${column}":`;
  return [
    ...changes
      .filter(({ from }) => dryRun || from)
      .map((cell) => `${place(cell)} ${cell.from || "empty"} becomes ${cell.to}.`),
    ...excused.map((cell) => `${place(cell)} ${cell.from} stays, in place of ${cell.to}.`),
    `Cells that change: ${changed}.`,
  ];
}
