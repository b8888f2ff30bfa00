/** How much of the workspace was saved when its sandbox was removed. */
export type Saving = "whole" | "partial" | "failed";

const WHAT_IS_KEPT: Record<Saving, string> = {
  whole: "Your workspace is kept.",
  partial: "Your workspace is kept, except for the files that the chat names.",
  failed: "Your workspace could not be saved just now, so it comes back as last saved.",
};

/**
 * Tells the student why their sandbox was removed and which files are kept. Undefined if they asked
 * for the stop and nothing was lost.
 */
export function releaseReason(
  cause: string | undefined,
  saving: Saving,
  withSystems: boolean,
): string | undefined {
  const outside = withSystems
    ? "The same goes for system files and other hosts, but not for /tmp. Services that are enabled start again."
    : "Files outside it, as in /tmp, are gone.";
  const kept = `${WHAT_IS_KEPT[saving]} ${outside}`;
  if (cause) return `${cause} ${kept}`;
  return saving === "whole" ? undefined : kept;
}
