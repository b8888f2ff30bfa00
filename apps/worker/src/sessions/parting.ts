/** What became of the files as a sandbox was let go. */
export type Saving = "whole" | "partial" | "failed";

const OUTSIDE = "Files outside it, as in /tmp, are gone.";

const FATES: Record<Saving, string> = {
  whole: `Your workspace is kept. ${OUTSIDE}`,
  partial: `Your workspace is kept, except for the files that the chat names. ${OUTSIDE}`,
  failed: `Your workspace could not be saved just now, so it comes back as last saved. ${OUTSIDE}`,
};

/** Why a sandbox went and what is kept. A stop that was asked for and lost nothing needs no reason. */
export function partingReason(cause: string | undefined, saving: Saving): string | undefined {
  if (cause) return `${cause} ${FATES[saving]}`;
  return saving === "whole" ? undefined : FATES[saving];
}
