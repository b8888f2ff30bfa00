import type { WrittenAnswer } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { plural } from "../ui/format.ts";
import { Markdown } from "../ui/markdown.tsx";

/** Only staff are sent the author's own answer. */
type WrittenProps = Omit<WrittenAnswer, "model"> & { model?: string | null };

export function Written({ ask, points, text, model }: WrittenProps): ReactNode {
  return (
    <div className="file-frame">
      <header className="row">
        <strong className="fill">Written answer</strong>
        <span className="muted small">{plural(points, "point")}</span>
      </header>
      <div className="written stack">
        <Markdown text={ask} reflow />
        {text ? (
          <blockquote className="said">{text}</blockquote>
        ) : (
          <p className="muted">Left empty.</p>
        )}
        {model && (
          <details>
            <summary>The author's answer</summary>
            <Markdown text={model} reflow />
          </details>
        )}
      </div>
    </div>
  );
}
