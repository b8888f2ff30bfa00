import { readFileSync } from "node:fs";

/** A task, with right answers that were written apart from each other. */
export interface Task {
  name: string;
  /** Its answers are a line or a few, so that no likeness between them means anything. */
  short: boolean;
  starter: string;
  solution: string;
  /** Each begins with the starter code. */
  answers: string[];
  /** Copies that were reworked piece by piece, each with the index of its original. */
  rewritten: { of: number; text: string }[];
}

/** A set has `=== NAME` before each task, and `--- KIND` before each of its scripts. */
export function readSet(name: "reported" | "tuning"): Task[] {
  const text = readFileSync(new URL(`sets/${name}.txt`, import.meta.url), "utf8");
  return text.split(/^=== /m).slice(1).map(readTask);
}

function readTask(text: string): Task {
  const [heading = "", ...rest] = text.split(/^--- /m);
  const parts = rest.map((part) => {
    const end = part.indexOf("\n");
    return { kind: part.slice(0, end), text: part.slice(end + 1) };
  });
  const all = (kind: string) => parts.filter((part) => part.kind.startsWith(kind));
  const starter = all("starter")[0]?.text ?? "";
  return {
    name: heading.split(/[ :]/, 1).join(),
    short: heading.includes("(short)"),
    starter,
    solution: all("solution")[0]?.text ?? "",
    answers: all("answer").map((part) => starter + part.text),
    rewritten: all("copy of ").map((part) => ({
      of: Number(part.kind.split(" ").at(-1)) - 1,
      text: starter + part.text,
    })),
  };
}
