import type { Preview } from "../sessions/events.ts";
import { OWN_HOST } from "../shared/constants.ts";
import { plural, shortPath } from "./text.ts";

const TRIALS: Record<NonNullable<Preview["trial"]>, string> = {
  changed: "This is what it did to a copy of your files.",
  unchanged: "On a copy of your files, it changed nothing.",
  failed: "On a copy of your files, it ended in an error.",
  stopped: "On a copy of your files, it was stopped before its end, so it may change more.",
};
const BECAME = { created: "was made", modified: "was changed", deleted: "was removed" };
const all = new Intl.ListFormat("en-GB");

/** Names the machines that change outside the workspace, as the end of a sentence. */
export function placesOn(machines: readonly string[]): string {
  return all.format(
    machines.map((name) =>
      name === OWN_HOST ? "outside your workspace" : `on the machine ${name}`,
    ),
  );
}

/** The path of a change, with its machine before it as scp has it. */
export function changedPath({ host, path }: Preview["changes"][number]): string {
  return host ? `${host}:${shortPath(path)}` : shortPath(path);
}

/** How far a preview's list can be relied on, where the list does not say. */
export function previewNote({ trial, changes, beyondUndo }: Preview): string | undefined {
  if (beyondUndo) return `Undo cannot take back what this changes ${placesOn(beyondUndo)}.`;
  if (trial) return TRIALS[trial];
  return changes.length === 0
    ? "What it would change cannot be seen without running it."
    : undefined;
}

/** Why a command that was approved is asked about again, if it is. */
export function whyAskedAgain({ changedSince }: Preview): string | undefined {
  if (!changedSince) return undefined;
  const { files, more } = changedSince;
  const news = files.map(({ path, change }) => `\`${shortPath(path)}\` ${BECAME[change]}`);
  if (more > 0) news.push(`${plural(more, "more file")} changed`);
  const what = news.length > 0 ? all.format(news) : "the guardrails or what it would do changed";
  return `It has not run yet. Since you were asked, ${what}.`;
}
