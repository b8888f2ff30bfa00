import type { ClassRow } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { lazy, type ReactNode, Suspense } from "react";
import { courseApi, read } from "../../shared/api/client.ts";
import { useShownSection } from "../../shared/sections/filter.tsx";
import { ConfirmDialog, Dialog } from "../../shared/ui/dialog.tsx";
import { Callout, ErrorMessage, Loading } from "../../shared/ui/feedback.tsx";
import { plural } from "../../shared/ui/format.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { MessageForm } from "./message-form.tsx";
import { refreshClass, useClass } from "./use-class.ts";

const Watch = lazy(() => import("./watch.tsx"));

export interface StudentTask {
  name: "watch" | "message" | "reset" | "end";
  studentId: string;
  /** As it was at the click, so that a reset or an end cannot hit a session opened since. */
  sessionId: string;
}

interface StudentDialogProps {
  task: StudentTask;
  student: ClassRow;
  /** Whether the list that `student` is from has been frozen. */
  frozen: boolean;
  onClose(): void;
}

const sessionApi = courseApi.sessions[":sessionId"];

export function StudentDialog(props: StudentDialogProps): ReactNode {
  const stopping = props.task.name === "reset" || props.task.name === "end";
  return stopping ? <StopDialog {...props} /> : <ContactDialog {...props} />;
}

/** Watching and messages go to where the student is now, which a frozen list does not know. */
function ContactDialog({ task, student, frozen, onClose }: StudentDialogProps): ReactNode {
  const { id } = useCourse();
  const { data, error } = useClass(id, false, frozen ? "dialog" : "list");
  const current = data?.find((row) => row.id === student.id);
  const send = async (text: string): Promise<string> => {
    const param = { id, sessionId: current?.session?.id ?? task.sessionId };
    await sessionApi.messages.$post({ param, json: { text } });
    return `Sent to ${student.name}.`;
  };
  const watching = task.name === "watch";
  return (
    <Dialog title={`${watching ? "Watching" : "Message"} ${student.name}`} onClose={onClose}>
      {watching && (
        <div className="watch">
          <ErrorMessage error={error} />
          {current?.stuck && <Callout tone="ask">Stuck: {current.stuck}</Callout>}
          <Suspense fallback={<Loading />}>
            {current ? <Watch student={current} /> : !error && <Loading />}
          </Suspense>
        </div>
      )}
      <MessageForm label={`Message to ${student.name}`} rows={watching ? 1 : 3} send={send} />
    </Dialog>
  );
}

function StopDialog({ task, student, onClose }: StudentDialogProps): ReactNode {
  const param = { id: useCourse().id, sessionId: task.sessionId };
  const resetting = task.name === "reset";
  const stop = useMutation({
    mutationFn: () =>
      resetting ? sessionApi.reset.$post({ param }) : sessionApi.$delete({ param }),
    onSuccess: () => refreshClass(param.id).then(onClose),
  });
  return (
    <ConfirmDialog
      title={`${resetting ? "Reset the sandbox" : "End the session"} of ${student.name}?`}
      confirm={resetting ? "Reset" : "End session"}
      action={stop}
      onConfirm={() => stop.mutate()}
      onClose={onClose}
    >
      <p>
        Their programs are stopped, and what is unsaved in an editor or is in /tmp is lost. Their
        workspace is kept, and so is any work as root or on other hosts.{" "}
        {resetting ? "They get a fresh shell at once." : "They can start a new session."}
      </p>
    </ConfirmDialog>
  );
}

export function ClassMessageDialog({ onClose }: { onClose(): void }): ReactNode {
  const { id } = useCourse();
  const section = useShownSection();
  const send = async (text: string): Promise<string> => {
    const reply = courseApi.class.messages.$post({
      param: { id },
      query: { sectionId: section?.id },
      json: { text },
    });
    return `Sent to ${plural((await read(reply)).students, "student")}.`;
  };
  return (
    <Dialog title={`Message ${section?.name ?? "the class"}`} onClose={onClose}>
      <p className="muted">
        It shows above each student's terminal. Those who are away see it when they resume, and
        those who have left or not started do not get it.
      </p>
      <MessageForm label={`Message to ${section?.name ?? "the class"}`} rows={3} send={send} />
    </Dialog>
  );
}
