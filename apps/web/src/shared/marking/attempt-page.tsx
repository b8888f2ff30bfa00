import type { ReactNode } from "react";
import { useParams } from "wouter";
import { useAssignment } from "../assignments/queries.ts";
import { Page } from "../ui/page.tsx";
import { useCourse } from "../viewer/viewer.ts";
import { AttemptFiles } from "./attempt-files.tsx";
import { AttemptMachines } from "./attempt-machines.tsx";

export default function AttemptPage(): ReactNode {
  const { assignmentId = "", attemptId } = useParams();
  const course = useCourse();
  const param = { id: course.id, assignmentId };
  const attempt = { ...param, attemptId: Number(attemptId) };
  const assignment = useAssignment(param).data;
  return (
    <Page title="Files of an attempt" summary={assignment?.title}>
      <AttemptFiles param={attempt} />
      {course.role !== "student" && <AttemptMachines param={attempt} />}
    </Page>
  );
}
