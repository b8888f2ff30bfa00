import { type MarkingQueue, showMark, type WorkToMark } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, useParams } from "wouter";
import { read } from "../../shared/api/client.ts";
import { CheckList } from "../../shared/assignments/progress.tsx";
import { AttemptFiles } from "../../shared/marking/attempt-files.tsx";
import { AttemptMachines } from "../../shared/marking/attempt-machines.tsx";
import {
  type AttemptParam,
  type ExerciseParam,
  queueHref,
  workHref,
} from "../../shared/marking/href.ts";
import { attemptApi, useExerciseParam, useQueue } from "../../shared/marking/queries.ts";
import { SecondLookForm, SecondLooks } from "../../shared/marking/second-looks.tsx";
import { StateBadge } from "../../shared/marking/wording.tsx";
import { Written } from "../../shared/marking/written.tsx";
import { Callout, Loaded } from "../../shared/ui/feedback.tsx";
import { plural } from "../../shared/ui/format.ts";
import { Markdown } from "../../shared/ui/markdown.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { MarkForm } from "./mark-form.tsx";
import { useHold } from "./use-hold.ts";

interface WorkProps {
  param: ExerciseParam & AttemptParam;
  queue: MarkingQueue;
  work: WorkToMark;
}

export default function WorkPage(): ReactNode {
  const param = { ...useExerciseParam(), attemptId: Number(useParams().attemptId) };
  const queueQuery = useQueue(useExerciseParam());
  const workQuery = useQuery({
    queryKey: ["marking", "work", param],
    queryFn: () => read(attemptApi.marking.$get({ param })),
  });
  return (
    <Loaded query={queueQuery}>
      {(queue) => (
        <Loaded query={workQuery}>
          {(work) => <Work key={param.attemptId} param={param} queue={queue} work={work} />}
        </Loaded>
      )}
    </Loaded>
  );
}

const takeFocus = (area: HTMLElement | null): void => area?.focus({ preventScroll: true });

function Work({ param, queue, work }: WorkProps): ReactNode {
  const heldBy = useHold(param);
  const marked = queue.items.filter(({ state }) => state === "marked").length;
  const summary = (
    <>
      <Link href={queueHref(param)}>{queue.title}</Link>: {marked} of {queue.items.length} marked
    </>
  );
  return (
    <Page title={work.name} summary={summary} actions={<StateBadge state={work.state} />}>
      <Notices param={param} queue={queue} work={work} heldBy={heldBy} />
      <div className="marking-area" ref={takeFocus} tabIndex={-1}>
        <HandedIn param={param} queue={queue} work={work} mayComment={!heldBy} />
        <aside className="stack" aria-label="Mark">
          <SecondLooks asked={work.secondLooks} />
          {work.state === "second-look" && !heldBy && (
            <SecondLookForm
              label="Your answer"
              submit="Send the answer"
              onSend={(reply) => attemptApi.reply.$post({ param, json: { reply } })}
            />
          )}
          <MarkForm param={param} rubric={queue.rubric} saved={work.marking} readOnly={!!heldBy} />
        </aside>
      </div>
    </Page>
  );
}

function Notices({ param, work, heldBy }: WorkProps & { heldBy: string | null }): ReactNode {
  const numberOf = (id: number | null) => work.attempts.find((it) => it.id === id)?.number;
  if (heldBy)
    return <Callout tone="ask">{heldBy} is marking this work. You can only read it.</Callout>;
  if (work.attemptId !== param.attemptId) {
    return (
      <Callout tone="ask">
        <Link href={workHref(param, work.attemptId)}>Attempt {numberOf(work.attemptId)}</Link> is
        now the one to mark.
      </Callout>
    );
  }
  const earlier = work.marking.attemptId;
  return (
    earlier !== null &&
    earlier !== work.attemptId && (
      <Callout tone="ask">
        The mark below was given for attempt {numberOf(earlier)}, and stands until you save one for
        attempt {numberOf(work.attemptId)}.
      </Callout>
    )
  );
}

function HandedIn({ param, work, mayComment }: WorkProps & { mayComment: boolean }): ReactNode {
  const [attemptId, view] = useState(param.attemptId);
  const passed = work.checks.filter((check) => check.passed).length;
  return (
    <div className="stack">
      <details>
        <summary>The task, as this student had it</summary>
        <Markdown text={work.instructions} reflow />
      </details>
      {work.checks.length > 0 && (
        <details>
          <summary>
            {passed} of {plural(work.checks.length, "check")} passed
          </summary>
          <CheckList checks={work.checks} />
        </details>
      )}
      {work.written.map((answer) => (
        <Written key={answer.id} {...answer} />
      ))}
      <AttemptFiles
        param={{ id: param.id, assignmentId: param.assignmentId, attemptId }}
        comments={work.comments}
        mayComment={mayComment}
      >
        <select
          className="input"
          aria-label="Attempt"
          value={attemptId}
          onChange={(event) => view(Number(event.target.value))}
        >
          {work.attempts.toReversed().map(({ id, number, score }) => (
            <option key={id} value={id}>
              Attempt {number}: {showMark(score)}
              {id === param.attemptId && ", to mark"}
            </option>
          ))}
        </select>
      </AttemptFiles>
      <AttemptMachines param={{ id: param.id, assignmentId: param.assignmentId, attemptId }} />
    </div>
  );
}
