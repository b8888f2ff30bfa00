/** Something wrong in an exercise's files. `line` counts from 1, and is 1 for a whole file. */
export interface Mistake {
  file: string;
  line: number;
  cause: string;
}

/** More than this in one file would only bury the first. */
export const MAX_MISTAKES = 50;

/** In the form that editors and terminals turn into a link. */
export function describeMistake({ file, line, cause }: Mistake): string {
  return `${file}:${line}: ${cause}`;
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
