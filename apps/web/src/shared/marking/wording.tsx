import type { QueueEntry } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { Badge } from "../ui/badge.tsx";

const STATES = {
  unmarked: { tone: "neutral", word: "To mark" },
  changed: { tone: "ask", word: "New work" },
  "second-look": { tone: "ask", word: "Second look" },
  marked: { tone: "run", word: "Marked" },
} as const;

export function StateBadge({ state }: Pick<QueueEntry, "state">): ReactNode {
  return <Badge tone={STATES[state].tone}>{STATES[state].word}</Badge>;
}

/** Points that an item adds or takes away. */
export function Points({ points }: { points: number }): ReactNode {
  return (
    <span className="points" data-tone={points > 0 ? "run" : points < 0 ? "refuse" : "neutral"}>
      {points > 0 ? "+" : points < 0 ? "−" : ""}
      {Math.abs(points)}
    </span>
  );
}
