import type { ReactNode } from "react";
import { Link } from "wouter";
import { Button } from "../ui/button.tsx";
import { preference } from "../ui/preference.ts";

export const useWelcome = preference<boolean>("welcome", true);

const STEPS = {
  "Type in the terminal": "A real shell, on a computer of your own. Experiment freely.",
  "Ask the tutor": "It shows each command, and asks before a risky one.",
  "Come back any time": (
    <>
      Your files are kept. Staff can read your commands and chat: see{" "}
      <Link href="/privacy">what is recorded</Link>.
    </>
  ),
};

/** Explains the screen on a first visit, without covering it or taking the focus. */
export function Welcome(): ReactNode {
  const [shown, setShown] = useWelcome();
  if (!shown) return null;
  return (
    <section className="welcome" aria-label="Getting started">
      <ol>
        {Object.entries(STEPS).map(([title, text]) => (
          <li key={title}>
            <strong>{title}</strong>
            <span className="muted small">{text}</span>
          </li>
        ))}
      </ol>
      <Button small onClick={() => setShown(false)}>
        Got it
      </Button>
    </section>
  );
}
