import type { AttemptLine } from "@shellyard/protocol";
import type { KeyboardEvent, ReactNode } from "react";
import { revealInvisible } from "../ui/format.ts";
import "./lines.css";

interface LinesProps {
  label: string;
  lines: AttemptLine[];
  /** The numbers of lines to stand out. */
  highlighted?: number[];
  /** Makes each line's number a button. */
  onPick?(line: number): void;
  /** Whatever belongs under a line. */
  below?(line: number): ReactNode;
}

/** Numbered lines of text. Their buttons are one stop for the Tab key, and the arrows move along them. */
export function Lines({ label, lines, highlighted, onPick, below }: LinesProps): ReactNode {
  if (lines.length === 0) return <p className="lines-notice muted">It is empty.</p>;
  return (
    <ol className="lines" aria-label={label} onKeyDown={moveFocus}>
      {lines.map(({ number, text, added }, index) => {
        const Text = number === null ? "del" : added ? "ins" : "span";
        const isHighlighted = number !== null && highlighted?.includes(number);
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a line has no identity but its place
          <li key={index}>
            <div className="line mono" data-kind={isHighlighted ? "mark" : Text}>
              {number !== null && onPick ? (
                <button
                  type="button"
                  className="line-number"
                  aria-label={`Comment on line ${number}`}
                  tabIndex={number === 1 ? 0 : -1}
                  onClick={() => onPick(number)}
                >
                  {number}
                </button>
              ) : (
                <span className="line-number">{number}</span>
              )}
              {isHighlighted ? (
                <mark>{revealInvisible(text)}</mark>
              ) : (
                <Text>{revealInvisible(text)}</Text>
              )}
            </div>
            {number !== null && below?.(number)}
          </li>
        );
      })}
    </ol>
  );
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>("button.line-number")];
  const at = buttons.indexOf(event.target as HTMLElement);
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (step === undefined || at < 0) return;
  event.preventDefault();
  buttons[at + step]?.focus();
}
