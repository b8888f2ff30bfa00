import type { ClassRow } from "@shellyard/protocol";
import { Hand, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { storyHref } from "../students/story-href.ts";
import type { ClassProps } from "./class-table.tsx";
import { describeState, WORKING } from "./state-words.ts";

/** The whole class at a glance. A tile opens its student's terminal, or else their story. */
export function ClassTiles({ rows, now, onTask }: ClassProps): ReactNode {
  const { id } = useCourse();
  const [, navigate] = useLocation();
  const open = ({ id: studentId, login, session }: ClassRow): void => {
    if (session?.state === "ready") onTask({ name: "watch", studentId, sessionId: session.id });
    else navigate(storyHref(id, login));
  };
  return (
    <ul className="class-tiles small" aria-label="Class">
      {rows.map((row) => {
        const { name, stuck, hand, exercise, progress, lastCommand } = row;
        const state = describeState(row, now);
        const facts = [
          name,
          stuck ? `Stuck: ${stuck}` : state,
          hand && `Hand up ${hand.note}`,
          exercise?.title,
          lastCommand && `$ ${lastCommand.command}`,
        ];
        return (
          <li key={row.id}>
            <button
              type="button"
              className="row"
              data-tone={stuck ? "ask" : hand ? "accent" : undefined}
              title={facts.filter(Boolean).join("\n")}
              onClick={() => open(row)}
            >
              {stuck && <TriangleAlert />}
              {hand && <Hand />}
              {!stuck && !hand && <span className="class-dot" data-working={state === WORKING} />}
              <span className="fill">{name}</span>
              {progress && <span className="muted">{progress.passed}</span>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
