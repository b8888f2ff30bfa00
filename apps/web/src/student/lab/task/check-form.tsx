import {
  describeStanding,
  type ExerciseView,
  GUESS_RULE,
  LIMITS,
  type MarkedResult,
  plural,
  showMark,
} from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { read, sessionApi } from "../../../shared/api/client.ts";
import { CheckList } from "../../../shared/assignments/progress.tsx";
import { Badge } from "../../../shared/ui/badge.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { ErrorMessage } from "../../../shared/ui/feedback.tsx";
import { Field } from "../../../shared/ui/field.tsx";
import { onEnter } from "../../../shared/ui/on-enter.ts";
import { useLab } from "../session/lab-context.ts";
import { refreshExercise, useIsLesson, useIsPractice } from "../session/use-exercise.ts";
import { NextStep } from "./assignment-steps.tsx";
import { PracticeActions } from "./practice-actions.tsx";
import type { Drafts } from "./questions/drafts.ts";

const LABELS = { answer: "Your answer", command: "Your command" };

/** The answer box, the Check button and the result of the latest attempt. */
export function CheckForm({
  exercise,
  drafts,
}: {
  exercise: ExerciseView;
  drafts: Drafts;
}): ReactNode {
  const { id, courseId, assignmentId } = useLab().session;
  const { asks, answer, attempts, attemptsLeft, result } = exercise;
  // An answer that is later submitted in the shell replaces what was typed here.
  const [typed, setTyped] = useState<{ over: string | null; text: string }>();
  if (typed && typed.over !== answer) setTyped(undefined);
  const check = useMutation({
    async mutationFn() {
      await drafts.save();
      await read(sessionApi.check.$post({ param: { id }, json: { answer: typed?.text } }));
    },
    onSettled: () => refreshExercise(id),
  });
  const counted = useIsPractice() ? "Check" : "Attempt";
  const isLesson = useIsLesson();
  // Nobody has to answer a lesson's questions before going on, or wait for a result that is held.
  const mayGoOn = isLesson || result?.passed || result?.held;
  const text = typed?.text ?? answer ?? "";
  return (
    <form
      className="task-check"
      onSubmit={(event) => {
        event.preventDefault();
        if (!check.isPending) check.mutate();
      }}
    >
      <div className="task-result" role="status">
        {result && (
          <>
            <p className="row">
              <Verdict {...result} />
              {result.collected && <Badge tone="accent">Collected</Badge>}
              <span className="muted small">
                {counted} {attempts}
              </span>
            </p>
            {result.held && <p className="small">Its result is held until it is released.</p>}
            {result.mark !== undefined && <p className="small">{describeStanding(result)}</p>}
            <Findings checks={result.checks} />
          </>
        )}
      </div>
      <ErrorMessage error={check.error} />
      {asks !== "nothing" && (
        <Field label={LABELS[asks]}>
          {(control) => (
            <textarea
              {...control}
              className="input mono"
              rows={Math.min(4, text.split("\n").length)}
              maxLength={LIMITS.answerChars}
              spellCheck={false}
              autoCapitalize="none"
              value={text}
              onChange={({ target }) => setTyped({ over: answer, text: target.value })}
              onKeyDown={onEnter(({ form }) => form?.requestSubmit())}
            />
          )}
        </Field>
      )}
      {/* Once there is a result to read, its feedback says this. */}
      {exercise.chargesGuesses && (!result || result.held) && (
        <p className="muted small">{GUESS_RULE}</p>
      )}
      <div className="row wrap">
        <Button
          type="submit"
          variant={mayGoOn ? "plain" : "primary"}
          busy={check.isPending}
          disabled={attemptsLeft === 0}
        >
          {exercise.kind === "questions" ? "Check all answers" : "Check"}
        </Button>
        {attemptsLeft !== null && (
          <span className="muted small">{plural(attemptsLeft, "attempt")} left</span>
        )}
        <PracticeActions exercise={exercise} />
        {mayGoOn && assignmentId && <NextStep param={{ id: courseId, assignmentId }} />}
      </div>
    </form>
  );
}

/** Each question has its own verdict in the page, so here they are only counted. */
function Findings({ checks }: Pick<MarkedResult, "checks">): ReactNode {
  const tasks = checks.filter(({ question }) => !question);
  const questions = checks.filter(({ question }) => question);
  const done = questions.filter(({ passed }) => passed).length;
  return (
    <>
      {tasks.length > 0 && <CheckList checks={tasks} />}
      {questions.length > 0 && (
        <p className="small">
          {done} of {plural(questions.length, "question")} done.
        </p>
      )}
    </>
  );
}

function Verdict({ held, passed, score }: MarkedResult): ReactNode {
  if (held) return <Badge>Recorded</Badge>;
  return (
    <Badge tone={passed ? "run" : "ask"}>{passed ? "Solved" : `Not yet: ${showMark(score)}`}</Badge>
  );
}
