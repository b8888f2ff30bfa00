import type { FeedbackView } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import { MessageSquare } from "lucide-react";
import { type ReactNode, useState } from "react";
import { read } from "../../shared/api/client.ts";
import { AttemptFiles } from "../../shared/marking/attempt-files.tsx";
import type { ExerciseParam } from "../../shared/marking/href.ts";
import { exerciseApi, useExerciseParam } from "../../shared/marking/queries.ts";
import { SecondLookForm, SecondLooks } from "../../shared/marking/second-looks.tsx";
import { Points } from "../../shared/marking/wording.tsx";
import { Written } from "../../shared/marking/written.tsx";
import { EmptyState, Loaded } from "../../shared/ui/feedback.tsx";
import { Page, Section } from "../../shared/ui/page.tsx";

interface FeedbackProps {
  param: ExerciseParam;
  feedback: FeedbackView;
}

export default function FeedbackPage(): ReactNode {
  const param = useExerciseParam();
  const query = useQuery({
    queryKey: ["marking", "feedback", param],
    queryFn: () => read(exerciseApi.feedback.$get({ param })),
  });
  return (
    <Page narrow title="Feedback" summary={query.data?.title}>
      <Loaded query={query}>
        {({ feedback, written }) =>
          feedback ? (
            <>
              <HandMark {...feedback} />
              {written.length > 0 && (
                <Section title="Your answers">
                  {written.map((answer) => (
                    <Written key={answer.id} {...answer} />
                  ))}
                </Section>
              )}
              <Work param={param} feedback={feedback} />
              <SecondLook param={param} feedback={feedback} />
            </>
          ) : (
            <EmptyState icon={MessageSquare} title="No feedback yet">
              It appears here once staff have marked your work and released their marks.
            </EmptyState>
          )
        }
      </Loaded>
    </Page>
  );
}

function HandMark(feedback: FeedbackView): ReactNode {
  const { attempt, points, outOf, startsFull, items, adjustment, comment } = feedback;
  const own = { id: "", remark: "For your work in particular", points: adjustment };
  return (
    <Section
      title="Hand mark"
      summary={`For attempt ${attempt}, starting from ${startsFull ? outOf : 0}.`}
    >
      <p className="hand-points">
        <strong>{points}</strong> of {outOf} points
      </p>
      <ul className="rubric-items">
        {[...items, ...(adjustment ? [own] : [])].map((item) => (
          <li key={item.id} className="row">
            <Points points={item.points} />
            <span className="said">{item.remark}</span>
          </li>
        ))}
      </ul>
      {comment && <p className="said">{comment}</p>}
    </Section>
  );
}

function Work({ param: { id, assignmentId }, feedback }: FeedbackProps): ReactNode {
  const [attemptId, view] = useState(feedback.attemptId);
  const numbers = new Map([feedback, ...feedback.comments].map((it) => [it.attemptId, it.attempt]));
  return (
    <Section title="Your work" summary="With any comments on its lines.">
      <AttemptFiles param={{ id, assignmentId, attemptId }} comments={feedback.comments}>
        {numbers.size > 1 && (
          <select
            className="input"
            aria-label="Attempt"
            value={attemptId}
            onChange={(event) => view(Number(event.target.value))}
          >
            {[...numbers].map(([value, number]) => (
              <option key={value} value={value}>
                Attempt {number}
              </option>
            ))}
          </select>
        )}
      </AttemptFiles>
    </Section>
  );
}

function SecondLook({ param, feedback }: FeedbackProps): ReactNode {
  const { secondLooks, secondLooksLeft } = feedback;
  const isWaiting = secondLooks.some(({ reply }) => reply === null);
  return (
    <Section title="Second look" summary="Staff read your work again. The mark can go up or down.">
      <SecondLooks asked={secondLooks} />
      {!isWaiting && secondLooksLeft > 0 && (
        <SecondLookForm
          label="What should they look at?"
          submit="Ask for a second look"
          onSend={(reason) => exerciseApi["second-looks"].$post({ param, json: { reason } })}
        />
      )}
    </Section>
  );
}
