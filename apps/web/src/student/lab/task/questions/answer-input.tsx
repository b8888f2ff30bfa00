import { type Answer, LIMITS, type QuestionView } from "@shellyard/protocol";
import { type ReactNode, useId } from "react";
import { Markdown } from "../../../../shared/ui/markdown.tsx";

interface AnswerInputProps {
  question: QuestionView;
  answer: Answer;
  /** Of the element that asks the question. */
  labelId: string;
  readOnly: boolean;
  onChange(answer: Answer): void;
}

export function AnswerInput(props: AnswerInputProps): ReactNode {
  const { question, answer, labelId, readOnly, onChange } = props;
  if (typeof answer !== "string") return <Choices {...props} answer={answer} />;
  const isProse = question.kind === "written";
  const shared = {
    "aria-labelledby": labelId,
    className: isProse ? "input" : "input mono",
    value: answer,
    readOnly,
    maxLength: LIMITS.answerChars,
    spellCheck: isProse,
    autoCapitalize: isProse ? undefined : "none",
    autoComplete: "off",
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  return question.kind === "short" ? <input {...shared} /> : <textarea {...shared} rows={3} />;
}

function Choices(props: AnswerInputProps & { answer: string[] }): ReactNode {
  const { question, answer, labelId, readOnly, onChange } = props;
  const name = useId();
  const several = question.kind === "several";
  const toggle = (choice: string): string[] =>
    answer.includes(choice) ? answer.filter((other) => other !== choice) : [...answer, choice];
  return (
    <fieldset
      className="question-choices"
      aria-labelledby={labelId}
      aria-describedby={several ? `${name}-how` : undefined}
      disabled={readOnly}
    >
      {several && (
        <p id={`${name}-how`} className="muted small">
          Tick all that are right.
        </p>
      )}
      {question.choices.map((choice) => (
        <label key={choice}>
          <input
            type={several ? "checkbox" : "radio"}
            name={name}
            checked={answer.includes(choice)}
            onChange={() => onChange(several ? toggle(choice) : [choice])}
          />
          <Markdown reflow text={choice} />
        </label>
      ))}
    </fieldset>
  );
}
