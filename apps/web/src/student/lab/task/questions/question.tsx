import {
  type Answer,
  type ExerciseView,
  isSameAnswer,
  plural,
  type QuestionView,
} from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { CircleCheck, CircleX, Send } from "lucide-react";
import { type ReactNode, useId } from "react";
import { read, sessionApi } from "../../../../shared/api/client.ts";
import { Badge } from "../../../../shared/ui/badge.tsx";
import { Button } from "../../../../shared/ui/button.tsx";
import { ErrorMessage } from "../../../../shared/ui/feedback.tsx";
import { Markdown } from "../../../../shared/ui/markdown.tsx";
import { useLab } from "../../session/lab-context.ts";
import { refreshExercise } from "../../session/use-exercise.ts";
import { CodeBlock } from "../page/code-block.tsx";
import { AnswerInput } from "./answer-input.tsx";
import type { Drafts } from "./drafts.ts";
import "./question.css";

interface QuestionProps {
  exercise: ExerciseView;
  question: QuestionView;
  drafts: Drafts;
  /** What the page puts before it. */
  children?: ReactNode;
}

type Row = NonNullable<ExerciseView["result"]>["checks"][number];

export function Question({ exercise, question, drafts, children }: QuestionProps): ReactNode {
  const { id } = useLab().session;
  const askId = useId();
  const isWritten = question.kind === "written";
  const row = exercise.result?.checks.find((check) => check.question === question.id);
  // A question that is right has its points, and nothing can change them.
  const isSettled = !isWritten && row?.passed === true;
  const given = drafts.get(question.id) ?? question.draft;
  const answer = (isSettled ? question.checked : given) ?? (question.choices.length > 0 ? [] : "");
  const isChecked = isSameAnswer(answer, question.checked);
  const check = useMutation({
    async mutationFn() {
      await drafts.save();
      await read(sessionApi.check.$post({ param: { id }, json: { question: question.id } }));
    },
    onSettled: () => refreshExercise(id),
  });
  // With limited attempts or held results, questions are checked together to save attempts.
  const checksAlone = exercise.attemptsLeft === null && !exercise.resultsHeld;
  const canCheck = checksAlone && !isChecked && !isBlank(answer) && !check.isPending;
  const name = `Question ${exercise.questions.indexOf(question) + 1}`;

  return (
    <form
      className="question"
      aria-label={name}
      onSubmit={(event) => {
        event.preventDefault();
        if (canCheck) check.mutate();
      }}
    >
      <p className="row small">
        <strong className="fill">{name}</strong>
        <span className="muted">{exercise.weight > 0 ? worth(question, row) : "Unmarked"}</span>
      </p>
      {children && <div className="page-flow">{children}</div>}
      <div id={askId} className="page-flow">
        <Markdown reflow text={question.ask} />
        {question.command && <CodeBlock text={question.command} />}
      </div>
      <AnswerInput
        question={question}
        answer={answer}
        labelId={askId}
        readOnly={isSettled}
        onChange={(changed) => drafts.set(question.id, changed)}
      />
      <div className="question-verdict" role="status">
        {row && isChecked && <Verdict {...row} />}
      </div>
      <ErrorMessage error={check.error ?? (drafts.isSaved(question.id) ? null : drafts.error)} />
      <div className="row">
        {/* Never `disabled` or removed, so that it keeps the focus. */}
        {checksAlone && (
          <Button small type="submit" busy={check.isPending} aria-disabled={!canCheck}>
            {isWritten ? "Hand in answer" : "Check answer"}
          </Button>
        )}
        {!isChecked && !isBlank(answer) && (
          <span className="muted small">{drafts.isSaved(question.id) ? "Saved" : "Saving…"}</span>
        )}
      </div>
    </form>
  );
}

function Verdict({ passed, byHand, feedback }: Row): ReactNode {
  if (byHand)
    return (
      <Badge tone="accent" icon={Send}>
        Handed in
      </Badge>
    );
  return (
    <>
      <Badge tone={passed ? "run" : "refuse"} icon={passed ? CircleCheck : CircleX}>
        {passed ? "Right" : "Not yet"}
      </Badge>
      {feedback && <Markdown reflow text={feedback} />}
    </>
  );
}

function worth({ kind, points }: QuestionView, row: Row | undefined): string {
  const full = plural(points, "point");
  if (kind === "written") return `${full}, marked by staff`;
  return row?.passed
    ? `${Number(row.points.toFixed(2))} of ${full}`
    : `${full}, less for each wrong try`;
}

function isBlank(answer: Answer): boolean {
  return (typeof answer === "string" ? answer.trim() : answer).length === 0;
}
