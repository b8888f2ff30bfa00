import { rewriteYaml } from "@shellyard/exercises/format";
import { type Pull, write } from "./context.ts";

/** Writes a YAML file with other data, and says which of its comments go with the old. */
export function rewrite(pull: Pull, file: string, source: string, data: object): void {
  const { text, lost } = rewriteYaml(source, data);
  write(pull, file, Buffer.from(text));
  if (!pull.folder.files.has(file)) return;
  const lines = source.split("\n");
  for (const comment of lost) {
    const line = Math.max(1, lines.findIndex((it) => it.includes(`#${comment}`)) + 1);
    const cause = `This comment goes with what it was about: #${comment}`;
    pull.report.notes.push({ file, line, cause });
  }
}
