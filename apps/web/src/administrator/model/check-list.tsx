import type { Finding } from "@shellyard/protocol";
import { CircleCheck, CircleDashed, CircleX, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Sentence } from "../../shared/ui/shell-text.tsx";

const QUESTIONS: Record<string, string> = {
  privacy: "Where does the data go?",
  key: "Can the key be read?",
  installed: "Is Ollama installed?",
  server: "Is the server running?",
  model: "Is the model there?",
  chat: "Does it answer?",
  "tool-call": "Does it make a tool call?",
};
/** These are asked of every server, so those not reached yet are shown as still to come. */
const ALWAYS = ["server", "model", "chat", "tool-call"];

const MARKS = {
  ok: { icon: CircleCheck, tone: "run", word: "Passed" },
  warning: { icon: TriangleAlert, tone: "ask", word: "Warning" },
  failed: { icon: CircleX, tone: "refuse", word: "Failed" },
  waiting: { icon: CircleDashed, tone: "neutral", word: "Waiting" },
};

interface CheckListProps {
  label: string;
  findings: Finding[];
  /** What can be done about a check, shown under it. */
  action?(check: string, finding: Finding | undefined): ReactNode;
}

export function CheckList({ label, findings, action }: CheckListProps): ReactNode {
  const checks = new Set([
    ...findings.map(({ check }) => check).filter((check) => !ALWAYS.includes(check)),
    ...ALWAYS,
  ]);
  return (
    <ol className="model-checks" aria-label={label} aria-live="polite">
      {[...checks].map((check) => {
        const finding = findings.find((each) => each.check === check);
        const { icon: Icon, tone, word } = MARKS[finding?.status ?? "waiting"];
        return (
          <li key={check} data-tone={tone}>
            <Icon role="img" aria-label={word} />
            <div>
              <strong>{QUESTIONS[check] ?? check}</strong>
              <p className="muted">{finding?.message ?? "Not checked yet."}</p>
              {finding?.fix && (
                <p>
                  <Sentence text={finding.fix} />
                </p>
              )}
              {action?.(check, finding)}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
