import type { ReactNode } from "react";
import { useParams } from "wouter";
import { useCourse } from "../app/viewer.ts";
import { useAssignment } from "../assignments/queries.ts";
import { Page } from "../ui/page.tsx";
import { AttemptFiles } from "./attempt-files.tsx";

export default function AttemptPage(): ReactNode {
  const { assignmentId = "", attemptId } = useParams();
  const param = { id: useCourse().id, assignmentId };
  const assignment = useAssignment(param).data;
  return (
    <Page title="Files of an attempt" summary={assignment?.title}>
      <AttemptFiles param={{ ...param, attemptId: Number(attemptId) }} />
    </Page>
  );
}
