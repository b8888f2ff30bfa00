import type { ExerciseView } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { PageNodes, QuestionSlot, questionsPlacedIn } from "./page/page-nodes.tsx";
import type { Drafts } from "./questions/drafts.ts";
import { Question } from "./questions/question.tsx";

/** An exercise's text, with each question where the text places it, and the rest at its end. */
export function ExercisePage({
  exercise,
  drafts,
}: {
  exercise: ExerciseView;
  drafts: Drafts;
}): ReactNode {
  const { page, questions } = exercise;
  const placed = questionsPlacedIn(page);
  const ask = (id: string, lead?: ReactNode): ReactNode => {
    const question = questions.find((asked) => asked.id === id);
    if (!question) return lead;
    return (
      <Question key={id} exercise={exercise} question={question} drafts={drafts}>
        {lead}
      </Question>
    );
  };
  return (
    <div className="markdown page-flow">
      <QuestionSlot value={ask}>
        <PageNodes nodes={page} />
      </QuestionSlot>
      {questions.filter(({ id }) => !placed.includes(id)).map(({ id }) => ask(id))}
    </div>
  );
}
