import type { AlikePair, AlikeWork } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { AttemptParam, ExerciseParam } from "../../shared/marking/href.ts";
import { Lines } from "../../shared/marking/lines.tsx";
import { useLines } from "../../shared/marking/queries.ts";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { Loaded } from "../../shared/ui/feedback.tsx";
import { revealInvisible } from "../../shared/ui/format.ts";
import { Time } from "../../shared/ui/time.tsx";
import { storyHref } from "../students/story-href.ts";
import "./similarity.css";

interface SideBySideProps {
  param: ExerciseParam;
  pair: AlikePair;
  onClose(): void;
}

export function SideBySide({
  param,
  pair: { first, second },
  onClose,
}: SideBySideProps): ReactNode {
  return (
    <Dialog title={`${first.name} and ${second.name}`} onClose={onClose}>
      <p className="muted">Lines with = hold code that both have, whatever its names and layout.</p>
      <div className="side-by-side">
        {[first, second].map(({ login, name, at, attemptId, scripts }) => (
          <section key={login} className="stack" aria-label={name}>
            <p>
              <strong>{name}</strong> handed in <Time at={at} />.{" "}
              <Link href={storyHref(param.id, login)}>How they worked</Link>
            </p>
            {scripts.map((script) => (
              <Script key={script.path} param={{ ...param, attemptId }} {...script} />
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}

function Script({
  param,
  path,
  lines,
}: AlikeWork["scripts"][number] & { param: AttemptParam }): ReactNode {
  const label = path === null ? "Answer" : revealInvisible(path);
  return (
    <div className="file-frame">
      <header className="row mono">{label}</header>
      <Loaded query={useLines(param, path, "start")}>
        {(all) => (
          <Lines
            label={label}
            lines={all.lines.flatMap((line) => (line.number ? { ...line, added: false } : []))}
            highlighted={lines}
          />
        )}
      </Loaded>
    </div>
  );
}
