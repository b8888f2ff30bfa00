import { type HistoryItem, shortPath } from "@shellyard/protocol";
import { type Lab, readList } from "../api/client.ts";
import { openCourse } from "../api/course.ts";
import { showTime } from "../terminal/output.ts";
import { type Column, printList } from "../terminal/table.ts";
import type { HistoryFlags } from "./command.ts";

export const HISTORY_COLUMNS: Column<HistoryItem>[] = [
  ["TIME", ({ at }) => showTime(at)],
  ["BY", ({ actor }) => (actor === "student" ? "you" : actor)],
  ["EXIT", ({ exitCode, cutShort }) => exitCode ?? (cutShort ? "cut short" : "?")],
  ["EXERCISE", ({ exercise }) => exercise?.slug ?? "-"],
  ["IN", ({ cwd }) => shortPath(cwd)],
  ["COMMAND", ({ command }) => command],
];

/** The latest commands, with the last at the end as a shell lists them. */
export async function readHistory(
  { api }: Lab,
  query: { courseId: string; q?: string },
  most: number,
): Promise<HistoryItem[]> {
  const items = await readList((cursor) => api.history.$get({ query: { ...query, cursor } }), most);
  return items.reverse();
}

export async function printHistory(q: string | undefined, flags: HistoryFlags): Promise<void> {
  const { lab, course } = await openCourse(flags);
  const items = await readHistory(lab, { courseId: course.id, q }, flags.limit);
  printList(flags, items, { columns: HISTORY_COLUMNS, empty: "No commands." });
}
