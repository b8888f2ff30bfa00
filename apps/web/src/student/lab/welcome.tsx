import type { ReactNode } from "react";
import { Link } from "wouter";
import { Button } from "../../shared/ui/button.tsx";
import { preference } from "../../shared/ui/preference.ts";
import { useViewer } from "../../shared/viewer/viewer.ts";
import { focusTerminal } from "./session/focus.ts";
import { useLab } from "./session/lab-context.ts";
import { useIsLesson, useIsPractice } from "./session/use-exercise.ts";
import "./welcome.css";

const useWelcomed = preference<string>("welcomed", "");

/** Whether the steps show. They do again for the next person at a shared computer. */
export function useWelcome(): [boolean, (shown: boolean) => void] {
  const { id } = useViewer().me.user;
  const [welcomed, setWelcomed] = useWelcomed();
  return [welcomed !== id, (shown) => setWelcomed(shown ? "" : id)];
}

// All are in the order of the panes, whose bars show the same numbers.
const IN_PRACTICE = {
  "Your files": "They are kept for your next visit.",
  "Type in the terminal": "A real shell of your own. Experiment freely.",
  "Ask the tutor": "It explains, and asks before anything risky.",
};
const IN_AN_EXERCISE = {
  "Read the exercise": "Your best check counts.",
  "Work in the terminal": "A real shell, with the exercise's files.",
  "Ask the tutor": "Hints cost no points.",
};
const IN_A_LESSON = {
  "Read the lesson": "Nothing in it is marked.",
  "Try it in the terminal": "A real shell. Experiment freely.",
  "Ask the tutor": "In your own words, at any time.",
};

/** Explains the screen on a first visit, without covering it or taking the focus. */
export function Welcome(): ReactNode {
  const { courseId, exercise } = useLab().session;
  const [isLesson, isPractice] = [useIsLesson(), useIsPractice()];
  const [shown, setShown] = useWelcome();
  if (!shown || isPractice) return null;
  const steps = isLesson ? IN_A_LESSON : exercise ? IN_AN_EXERCISE : IN_PRACTICE;
  const dismiss = (): void => {
    setShown(false);
    focusTerminal();
  };
  return (
    <section className="welcome" aria-label="Getting started">
      <ol>
        {Object.entries(steps).map(([title, text]) => (
          <li key={title}>
            <strong>{title}</strong>
            <span className="muted small">{text}</span>
          </li>
        ))}
      </ol>
      <p className="muted small">
        Staff can read your commands and chat: see <Link href="/privacy">what is recorded</Link>.
      </p>
      {isLesson && (
        <Link className="button" data-small href={`/courses/${courseId}/lab`}>
          Free practice
        </Link>
      )}
      <Button small onClick={dismiss}>
        Got it
      </Button>
    </section>
  );
}
