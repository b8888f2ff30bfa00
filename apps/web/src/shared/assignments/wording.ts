import type { AssignmentView } from "@shellyard/protocol";
import { plural } from "../ui/format.ts";

export function lateRule({
  latePercent,
  lateDays,
}: Pick<AssignmentView, "latePercent" | "lateDays">): string {
  if (lateDays === 0 || latePercent === 100) return "Late work earns nothing.";
  const cost = latePercent > 0 ? `loses ${latePercent}% a day` : "counts in full";
  const limit = lateDays === null ? "" : `, and earns nothing after ${plural(lateDays, "day")}`;
  return `Late work ${cost}${limit}.`;
}
