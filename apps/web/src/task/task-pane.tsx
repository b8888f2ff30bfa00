import type { ExerciseView } from "@shellyard/protocol";
import { useMutation, useQuery } from "@tanstack/react-query";
import { ClipboardList, Lightbulb, RotateCcw } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { read, sessionApi } from "../api/client.ts";
import { queries } from "../api/queries.ts";
import { useCourse } from "../app/viewer.ts";
import { refreshAssignments } from "../assignments/queries.ts";
import { useInExam } from "../exams/in-exam.ts";
import { useLab } from "../lab/lab.ts";
import { refreshSession } from "../lab/use-session.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { ConfirmDialog } from "../ui/dialog.tsx";
import { Callout, ErrorMessage, Loaded } from "../ui/feedback.tsx";
import { Markdown } from "../ui/markdown.tsx";
import { Pane } from "../ui/pane.tsx";
import { AssignmentSteps } from "./assignment-steps.tsx";
import { CheckForm } from "./check-form.tsx";
import "./task.css";

/** The exercise beside the terminal. It follows the log, so `lab` in the shell shows here too. */
export default function TaskPane(): ReactNode {
  const { session, conversation } = useLab();
  const { id, assignmentId } = session;
  const courseId = useCourse().id;
  const inExam = useInExam();
  const [restarting, setRestarting] = useState(false);
  const exercise = useQuery({
    queryKey: ["task", id],
    queryFn: () => read(sessionApi.exercise.$get({ param: { id } })),
  });
  const { exerciseSeq } = conversation;
  useEffect(() => {
    if (!exerciseSeq) return;
    void queries.invalidateQueries({ queryKey: ["task", id] });
    void refreshAssignments();
  }, [exerciseSeq, id]);

  const restart = () => setRestarting(true);
  return (
    <Pane
      title="Exercise"
      icon={ClipboardList}
      className="task"
      detail={!assignmentId && "A try-out, in no gradebook"}
      actions={<IconButton label="Start over" icon={RotateCcw} onClick={restart} />}
    >
      {assignmentId && <AssignmentSteps param={{ id: courseId, assignmentId }} />}
      <Loaded query={exercise}>
        {(view) => (
          <>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
            <section className="task-text stack" aria-label="Instructions" tabIndex={0}>
              {view.outdated && (
                <Callout
                  tone="accent"
                  action={
                    <Button small onClick={restart}>
                      Start over
                    </Button>
                  }
                >
                  There is a newer version.
                </Callout>
              )}
              <h3>{view.title}</h3>
              <Markdown reflow text={view.instructions} />
              {!inExam && <Hints {...view} />}
            </section>
            <CheckForm exercise={view} />
          </>
        )}
      </Loaded>
      {restarting && <StartOverDialog onClose={() => setRestarting(false)} />}
    </Pane>
  );
}

function Hints({ hints, hintsLeft }: ExerciseView): ReactNode {
  const { id } = useLab().session;
  const reveal = useMutation({
    mutationFn: () => read(sessionApi.hints.$post({ param: { id } })),
    onSuccess: (view) => queries.setQueryData(["task", id], view),
  });
  const box = useRef<HTMLDivElement>(null);
  const seen = useRef(hints.length);
  useEffect(() => {
    if (hints.length > seen.current) box.current?.scrollIntoView({ block: "nearest" });
    seen.current = hints.length;
  }, [hints.length]);

  const total = hints.length + hintsLeft;
  const offer = hints.length > 0 ? "Show another hint" : "Show a hint";
  return (
    <div ref={box} className="task-hints" aria-live="polite">
      {hints.map((hint, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a hint is known by its number
        <div key={index} className="task-hint">
          <span className="muted small">
            Hint {index + 1} of {total}
          </span>
          <Markdown reflow text={hint} />
        </div>
      ))}
      {/* It stays after the last hint, and is never `disabled`, so that it keeps the focus. */}
      {total > 0 && (
        <Button
          small
          icon={Lightbulb}
          busy={reveal.isPending}
          aria-disabled={reveal.isPending || hintsLeft === 0}
          onClick={() => hintsLeft > 0 && reveal.mutate()}
        >
          {hintsLeft > 0 ? offer : "No more hints"}
        </Button>
      )}
      <ErrorMessage error={reveal.error} />
    </div>
  );
}

function StartOverDialog({ onClose }: { onClose(): void }): ReactNode {
  const { id } = useLab().session;
  const reset = useMutation({
    mutationFn: () => read(sessionApi.reset.$post({ param: { id }, json: { keepFiles: false } })),
    onSuccess() {
      refreshSession(id);
      onClose();
    },
  });
  return (
    <ConfirmDialog
      title="Start this exercise over?"
      confirm="Start over"
      action={reset}
      onConfirm={() => reset.mutate()}
      onClose={onClose}
    >
      <p>
        Its files go back to how they began, and your changes to them are lost. Your attempts and
        your mark are kept.
      </p>
    </ConfirmDialog>
  );
}
