import type { Risks } from "./undo-plan.ts";

const NAMES_IN_A_WARNING = 5;
/** Enough for a few hundred ordinary file names. */
const CHARS_IN_A_NOTICE = 8_000;
const CHARS_IN_A_NAME = 200;

/** Why an undo or a redo asks first, or undefined if it need not. */
export function riskWarning(doing: "Undoing" | "Redoing", risks: Risks): string | undefined {
  const sentence = (paths: string[], write: (names: string) => string): string[] =>
    paths.length > 0 ? [write(list(paths, NAMES_IN_A_WARNING))] : [];
  const sentences = [
    ...sentence(
      risks.theirs,
      (names) => `${doing} this would overwrite your later work on ${names}.`,
    ),
    ...sentence(
      risks.unsure,
      (names) =>
        `You were working while this command ran, so some of the changes to ${names} may be yours.`,
    ),
    ...sentence(risks.unsaved, (names) => `Too large to save, ${names} would be lost for good.`),
  ];
  return sentences.join(" ") || undefined;
}

export function notSavedNotice(paths: string[]): string {
  return `Past the limits of a saved workspace, and so lost when this sandbox goes: ${listAll(paths)}.`;
}

export function notKeptNotice(paths: string[]): string {
  return `Gone with the old sandbox: ${listAll(paths)}.`;
}

function listAll(paths: string[]): string {
  let room = CHARS_IN_A_NOTICE;
  const fitting = paths.filter((path) => {
    room -= shorten(path).length + ", ".length;
    return room >= 0;
  });
  return list(paths, fitting.length);
}

function list(paths: string[], most: number): string {
  const named = paths.slice(0, most).map(shorten);
  if (paths.length > most) named.push(`${paths.length - most} more`);
  return new Intl.ListFormat("en").format(named);
}

function shorten(path: string): string {
  return path.length > CHARS_IN_A_NAME ? `${path.slice(0, CHARS_IN_A_NAME)}…` : path;
}
