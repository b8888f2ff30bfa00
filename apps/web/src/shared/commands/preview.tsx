import { changedPath, diffLines, type Preview, previewNote } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { Badge, type Tone } from "../ui/badge.tsx";
import { plural, revealInvisible } from "../ui/format.ts";
import { ScrollBox, ShellText } from "../ui/shell-text.tsx";

const CHANGES: Record<string, [word: string, tone: Tone]> = {
  create: ["New file", "run"],
  mkdir: ["New folder", "run"],
  link: ["New link", "run"],
  append: ["Add to", "accent"],
  touch: ["Touch", "accent"],
  move: ["Move to", "accent"],
  mode: ["Permissions", "accent"],
  unpack: ["Unpack into", "ask"],
  edit: ["Edit", "ask"],
  write: ["Write to", "ask"],
  overwrite: ["Overwrite", "ask"],
  delete: ["Delete", "refuse"],
};

/** What a command would do to the files. */
export function ChangePreview({ preview }: { preview: Preview }): ReactNode {
  const note = previewNote(preview);
  return (
    <>
      {preview.changes.length > 0 && <Changes preview={preview} />}
      {note && <p className="muted small">{note}</p>}
    </>
  );
}

function Changes({ preview }: { preview: Preview }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ul className="changes" aria-label="What would change" tabIndex={0}>
      {preview.changes.map((item, index) => {
        const { change, diff } = item;
        const [word, tone] = CHANGES[change] ?? [change, "neutral"];
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: one path may change twice
          <li key={index}>
            <Badge tone={tone}>{word}</Badge> <ShellText text={changedPath(item)} />
            {diff && <Diff diff={diff} />}
          </li>
        );
      })}
      {preview.more > 0 && <li className="muted">and {plural(preview.more, "more change")}</li>}
    </ul>
  );
}

const LINE_TAGS = { added: "ins", removed: "del", kept: "span", note: "small" } as const;

function Diff({ diff }: { diff: string }): ReactNode {
  return (
    <ScrollBox>
      {diffLines(diff).map(({ kind, text }, index) => {
        const Line = LINE_TAGS[kind];
        // biome-ignore lint/suspicious/noArrayIndexKey: lines repeat, and never move
        return <Line key={index}>{revealInvisible(text)}</Line>;
      })}
    </ScrollBox>
  );
}
