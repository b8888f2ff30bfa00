import type { ClassRow } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { lazy, type ReactNode, Suspense } from "react";
import { courseApi, read } from "../api/client.ts";
import { useCourse } from "../app/viewer.ts";
import { ConfirmDialog, Dialog } from "../ui/dialog.tsx";
import { Loading } from "../ui/feedback.tsx";
import { plural } from "../ui/format.ts";
import { MessageForm } from "./message-form.tsx";
import { refreshClass } from "./use-class.ts";

const Watch = lazy(() => import("./watch.tsx"));

export interface StudentTask {
  name: "watch" | "message" | "reset" | "end";
  studentId: string;
  /** As it was at the click. A reset or an end must not fall on one that the student moves to. */
  sessionId: string;
}

interface StudentDialogProps {
  task: StudentTask;
  student: ClassRow;
  onClose(): void;
}

const sessionApi = courseApi.sessions[":sessionId"];

export function StudentDialog({ task, student, onClose }: StudentDialogProps): ReactNode {
  const { id } = useCourse();
  if (task.name === "reset" || task.name === "end") {
    return <StopDialog task={task} student={student} onClose={onClose} />;
  }
  const send = async (text: string): Promise<string> => {
    const param = { id, sessionId: student.session?.id ?? task.sessionId };
    await sessionApi.messages.$post({ param, json: { text } });
    return `Sent to ${student.name}.`;
  };
  const watching = task.name === "watch";
  return (
    <Dialog title={`${watching ? "Watching" : "Message"} ${student.name}`} onClose={onClose}>
      {watching && (
        <div className="watch">
          <Suspense fallback={<Loading />}>
            <Watch student={student} />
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
        Their programs are stopped, and what is unsaved in an editor is lost. Their files are kept.{" "}
        {resetting ? "They get a fresh shell at once." : "They can start a new session."}
      </p>
    </ConfirmDialog>
  );
}

export function ClassMessageDialog({ onClose }: { onClose(): void }): ReactNode {
  const { id } = useCourse();
  const send = async (text: string): Promise<string> => {
    const reply = courseApi.class.messages.$post({ param: { id }, json: { text } });
    return `Sent to ${plural((await read(reply)).students, "student")}.`;
  };
  return (
    <Dialog title="Message the class" onClose={onClose}>
      <p className="muted">
        It shows above each student's terminal. Those who are away see it when they resume, and
        those who have left or not started do not get it.
      </p>
      <MessageForm label="Message to the class" rows={3} send={send} />
    </Dialog>
  );
}
