import type { ReactNode } from "react";
import { revealInvisible } from "./format.ts";
import "./shell-text.css";

interface ShellTextProps {
  text: string;
  /** A part to point out, such as the one at fault. */
  mark?: string | undefined;
}

/** A command or a path, whole and exactly as it is. */
export function ShellText({ text, mark }: ShellTextProps): ReactNode {
  const start = mark && mark !== text ? text.indexOf(mark) : -1;
  if (!mark || start < 0) return <code className="shell-text">{revealInvisible(text)}</code>;
  return (
    <code className="shell-text">
      {revealInvisible(text.slice(0, start))}
      <mark>{revealInvisible(mark)}</mark>
      {revealInvisible(text.slice(start + mark.length))}
    </code>
  );
}

/** Preformatted text in a box of bounded height. */
export function ScrollBox({ children }: { children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <pre className="scroll-box" tabIndex={0}>
      {children}
    </pre>
  );
}

/** A message from the server, such as a reason. Text between backticks is shown as code. */
export function Sentence({ text }: { text: string }): ReactNode {
  return revealInvisible(text)
    .split(/`([^`]+)`/)
    .map((part, index) =>
      index % 2 === 1 ? (
        // biome-ignore lint/suspicious/noArrayIndexKey: a piece of text has no identity but its place
        <code key={index} className="inline-code">
          {part}
        </code>
      ) : (
        part
      ),
    );
}
