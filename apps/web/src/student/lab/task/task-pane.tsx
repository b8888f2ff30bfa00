import { type ExerciseView, STEP_GIVEN_UP } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { BookOpen, ClipboardList, Lightbulb, RotateCcw } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { read, sessionApi } from "../../../shared/api/client.ts";
import { queries } from "../../../shared/api/queries.ts";
import { refreshAssignments } from "../../../shared/assignments/queries.ts";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { Callout, ErrorMessage, Loaded } from "../../../shared/ui/feedback.tsx";
import { Markdown } from "../../../shared/ui/markdown.tsx";
import { Pane } from "../../../shared/ui/pane.tsx";
import { useCourse } from "../../../shared/viewer/viewer.ts";
import { useInExam } from "../../exams/in-exam.ts";
import { useLab } from "../session/lab-context.ts";
import {
  refreshExercise,
  useExercise,
  useIsLesson,
  useIsPractice,
} from "../session/use-exercise.ts";
import { AssignmentSteps } from "./assignment-steps.tsx";
import { CheckForm } from "./check-form.tsx";
import { ExercisePage } from "./exercise-page.tsx";
import { usePlace } from "./page/use-place.ts";
import { useDrafts } from "./questions/use-drafts.ts";
import { ReadForm } from "./read-form.tsx";
import { StartOverDialog } from "./start-over-dialog.tsx";
import "./task.css";

/** The exercise beside the terminal. It follows the log, so `lab` in the shell shows here too. */
export default function TaskPane(): ReactNode {
  const { session, conversation } = useLab();
  const { id, assignmentId } = session;
  const courseId = useCourse().id;
  const [restarting, setRestarting] = useState(false);
  const exercise = useExercise();
  const { exerciseSeq } = conversation;
  useEffect(() => {
    if (!exerciseSeq) return;
    void refreshExercise(id);
    void refreshAssignments();
  }, [exerciseSeq, id]);

  // A sandbox that has just started may have a newer version, or say whose files it began from.
  const isReady = session.state === "ready";
  useEffect(() => {
    if (isReady) void refreshExercise(id);
  }, [isReady, id]);

  const isLesson = useIsLesson();
  const isPractice = useIsPractice();
  const kindOfLesson = exercise.data?.kind === "reading" ? "Reading" : "Lesson";
  const restart = () => setRestarting(true);
  return (
    <Pane
      title={isPractice ? "Practice" : isLesson ? kindOfLesson : "Exercise"}
      icon={isLesson ? BookOpen : ClipboardList}
      className="task"
      detail={isPractice ? "It changes no mark" : !assignmentId && "A try-out, in no gradebook"}
      actions={<IconButton label="Start over" icon={RotateCcw} onClick={restart} />}
    >
      {assignmentId && <AssignmentSteps param={{ id: courseId, assignmentId }} />}
      <Loaded query={exercise}>{(view) => <Exercise view={view} onRestart={restart} />}</Loaded>
      {restarting && (
        <StartOverDialog step={exercise.data?.step} onClose={() => setRestarting(false)} />
      )}
    </Pane>
  );
}

function Exercise({ view, onRestart }: { view: ExerciseView; onRestart(): void }): ReactNode {
  const { id } = useLab().session;
  const inExam = useInExam();
  const drafts = useDrafts(id);
  const text = usePlace(id, view.section);
  const { kind, step } = view;
  const restart = (
    <Button small onClick={onRestart}>
      Start over
    </Button>
  );
  return (
    <>
      <section
        ref={text}
        className="task-text stack"
        data-lesson={kind === "task" ? undefined : true}
        aria-label="Instructions"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
      >
        {view.outdated && (
          <Callout tone="accent" action={restart}>
            There is a newer version.
          </Callout>
        )}
        <h3>{view.title}</h3>
        {view.givenUp && <Callout tone="accent">{STEP_GIVEN_UP}</Callout>}
        {step?.origin && (
          <Callout tone={step.origin === "own" ? "neutral" : "accent"}>
            {step.origin === "own"
              ? `This goes on from your own files of “${step.continues}”, solved or not. If you fell behind there, see Start over.`
              : `This began from the reference state of “${step.continues}”, and your attempts say so. To use your own files from there, start over.`}
          </Callout>
        )}
        <ExercisePage exercise={view} drafts={drafts} />
        {!inExam && <Hints {...view} />}
      </section>
      {kind === "reading" ? (
        <ReadForm read={view.read} />
      ) : (
        <CheckForm exercise={view} drafts={drafts} />
      )}
    </>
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
