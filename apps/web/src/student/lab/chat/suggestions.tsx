import type { ReactNode } from "react";
import { focusMessageBox } from "../session/focus.ts";
import { useLab } from "../session/lab-context.ts";

/** Messages that the student can send with a click. */
export function Suggestions({ label, texts }: { label: string; texts: string[] }): ReactNode {
  const { tutor } = useLab();
  if (texts.length === 0) return null;
  const send = (text: string): void => {
    if (!tutor.send.isPending) tutor.send.mutate(text);
    focusMessageBox();
  };
  return (
    <fieldset className="suggestions">
      <legend className="muted small">{label}</legend>
      {[...new Set(texts)].map((text) => (
        <button key={text} type="button" onClick={() => send(text)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}
