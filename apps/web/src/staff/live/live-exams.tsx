import { type AssignmentView, isTimed } from "@shellyard/protocol";
import { type ReactNode, useState } from "react";
import { useAssignments } from "../../shared/assignments/queries.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { SittingsTable } from "../assignments/sittings-table.tsx";
import { withTimesOf } from "../sections/times.ts";
import "./live-exams.css";

/** Extra time and time given back run on past the due time. */
const SHOWN_AFTER_DUE_MS = 12 * 3_600_000;

/** For the class, or for any section. */
function isOn(assignment: AssignmentView): boolean {
  const ofSections = assignment.sectionTimes.map(({ sectionId }) =>
    withTimesOf(sectionId, assignment),
  );
  return [assignment, ...ofSections].some(isWithinTimes);
}

function isWithinTimes({ opensAt, dueAt }: AssignmentView): boolean {
  const hasOpened = opensAt !== null && Date.parse(opensAt) <= Date.now();
  return hasOpened && (dueAt === null || Date.now() < Date.parse(dueAt) + SHOWN_AFTER_DUE_MS);
}

/** For Live class: the exams and timed assignments that are on. The newest is unfolded. */
export function LiveExams(): ReactNode {
  const on = useAssignments().data?.filter(isTimed).filter(isOn) ?? [];
  return on
    .toReversed()
    .map((each, index) => <LiveExam key={each.id} assignment={each} newest={index === 0} />);
}

function LiveExam(props: { assignment: AssignmentView; newest: boolean }): ReactNode {
  const { assignment, newest } = props;
  const param = { id: useCourse().id, assignmentId: assignment.id };
  const [shown, show] = useState(newest);
  return (
    <details
      className="live-exam"
      open={shown}
      onToggle={(event) => show(event.currentTarget.open)}
    >
      <summary>{assignment.title}: starts and time left</summary>
      {shown && <SittingsTable assignment={assignment} param={param} />}
    </details>
  );
}
