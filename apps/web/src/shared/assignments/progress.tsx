import { type AssignmentView, type CheckResult, isPastDue, type Tries } from "@shellyard/protocol";
import { Circle, CircleCheck, CircleDashed, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../ui/badge.tsx";
import { Markdown } from "../ui/markdown.tsx";
import { useCourse } from "../viewer/viewer.ts";
import { courseTime } from "./course-time.ts";
import "./progress.css";

type Standing = AssignmentView["exercises"][number];

export function StandingIcon({ passed, started, reading }: Standing): ReactNode {
  if (passed) {
    const label = reading ? "Read" : "Solved";
    return <CircleCheck className="toned" data-tone="run" role="img" aria-label={label} />;
  }
  return started ? (
    <CircleDashed className="toned" data-tone="accent" role="img" aria-label="Begun" />
  ) : (
    <Circle className="muted" role="img" aria-label="Not begun" />
  );
}

/** While results are held nothing shows as passed, so only what was never begun is left to do. */
export function isLeftToDo(
  { passed, started }: Standing,
  { resultsHeld }: Pick<AssignmentView, "resultsHeld">,
): boolean {
  return !(resultsHeld ? started : passed);
}

/** When an assignment is due, coloured by how urgent that is. */
export function Due({ assignment }: { assignment: AssignmentView }): ReactNode {
  const { timeZone } = useCourse();
  const { dueAt, extended, exercises } = assignment;
  if (!dueAt) return null;
  const hoursLeft = (Date.parse(dueAt) - Date.now()) / 3_600_000;
  const atEase = hoursLeft > 48 || !exercises.some((each) => isLeftToDo(each, assignment));
  const past = isPastDue(dueAt);
  const worry = past ? "refuse" : "ask";
  return (
    <Badge tone={atEase ? "neutral" : worry}>
      {past ? "Was due" : "Due"} {courseTime(dueAt, timeZone)}
      {extended && " (extended)"}
    </Badge>
  );
}

/** Says how an exercise counts, if not as usual. */
export function Weight({
  weight,
  reading = false,
}: {
  weight: number;
  reading?: boolean;
}): ReactNode {
  if (weight === 1) return null;
  return <Badge>{reading ? "Reading" : weight === 0 ? "Unmarked" : `Weight ${weight}`}</Badge>;
}

export function CheckList({
  checks,
  answers = {},
}: Pick<CheckResult, "checks"> & { answers?: Tries }): ReactNode {
  const triesAt = new Map(Object.entries(answers));
  return (
    <ul className="check-list">
      {checks.map(
        ({ name, passed, points, maxPoints, feedback, output, question = "", byHand }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two checks may have one name
          <li key={index}>
            {passed ? (
              <CircleCheck className="toned" data-tone="run" role="img" aria-label="Passed" />
            ) : (
              <CircleX className="toned" data-tone="refuse" role="img" aria-label="Failed" />
            )}
            <span>{name}</span>
            <span className="muted small">
              {byHand ? "by hand" : `${Number(points.toFixed(2))}/${maxPoints}`}
            </span>
            {triesAt.get(question)?.map((answer, at) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a try is known by its number
              <div key={at} className="check-answer">
                {typeof answer === "string"
                  ? answer
                  : answer.map((choice) => <Markdown key={choice} reflow text={choice} />)}
              </div>
            ))}
            {feedback && <Markdown reflow text={feedback} />}
            {output && (
              <figure className="check-output">
                <figcaption className="muted small">Your output</figcaption>
                <pre>{output}</pre>
              </figure>
            )}
          </li>
        ),
      )}
    </ul>
  );
}
