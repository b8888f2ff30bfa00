import type { SessionView } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import { lazy, type ReactNode, useState } from "react";
import { api, read } from "../../shared/api/client.ts";
import { Failure, Loaded } from "../../shared/ui/feedback.tsx";
import { useTitle } from "../../shared/ui/page.tsx";
import { useUrlFilter } from "../../shared/ui/url-filter.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { ExplainDialog } from "./chat/explain-dialog.tsx";
import { LabLayout } from "./lab-layout.tsx";
import { LabContext, type LabDialog } from "./session/lab-context.ts";
import { refreshSession, rememberSession, useSession } from "./session/use-session.ts";
import { useTutor } from "./session/use-tutor.ts";
import { EndDialog, ResetDialog } from "./session-dialogs.tsx";

const SittingGate = lazy(() => import("../exams/sitting-gate.tsx"));

export function LabPage(): ReactNode {
  const { id, role } = useCourse();
  const [assignmentId] = useUrlFilter("assignment");
  if (!assignmentId || role !== "student") return <SessionPage />;
  return (
    <SittingGate param={{ id, assignmentId }}>
      <SessionPage />
    </SittingGate>
  );
}

function SessionPage(): ReactNode {
  useTitle("Lab");
  const courseId = useCourse().id;
  const [assignmentId] = useUrlFilter("assignment");
  const [exercise] = useUrlFilter("exercise");
  const json = { courseId, assignmentId: assignmentId || null, exercise: exercise || null };
  // Opening wakes the session, so it happens on arrival and on request, and at no other time.
  const opening = useQuery({
    queryKey: ["open-session", json],
    async queryFn() {
      const session = await read(api.sessions.$post({ json }));
      rememberSession(session);
      return session;
    },
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  if (opening.error) return <Failure error={opening.error} onRetry={opening.refetch} />;
  return (
    <Loaded query={opening}>
      {(opened) => <OpenLab key={opened.id} opened={opened} reopen={() => opening.refetch()} />}
    </Loaded>
  );
}

function OpenLab({ opened, reopen }: { opened: SessionView; reopen(): void }): ReactNode {
  const { session, conversation } = useSession(opened);
  const tutor = useTutor(session);
  const [dialog, openDialog] = useState<LabDialog>();
  const close = (): void => openDialog(undefined);
  const refresh = (): void => refreshSession(session.id);
  return (
    <LabContext value={{ session, conversation, tutor, reopen, refresh, openDialog }}>
      <LabLayout />
      {dialog?.name === "explain" && <ExplainDialog command={dialog.command} onClose={close} />}
      {dialog?.name === "reset" && <ResetDialog onClose={close} />}
      {dialog?.name === "end" && <EndDialog onClose={close} />}
    </LabContext>
  );
}
