/** What became of the files as a sandbox was let go. */
export type Saving = "whole" | "partial" | "failed";

const FATES: Record<Saving, string> = {
  whole: "Your workspace is kept.",
  partial: "Your workspace is kept, except for the files that the chat names.",
  failed: "Your workspace could not be saved just now, so it comes back as last saved.",
};

/** Why a sandbox went and what is kept. A stop that was asked for and lost nothing needs no reason. */
export function releaseReason(
  cause: string | undefined,
  saving: Saving,
  withSystems: boolean,
): string | undefined {
  const outside = withSystems
    ? "The same goes for system files and other hosts, but not for /tmp. Services that are enabled start again."
    : "Files outside it, as in /tmp, are gone.";
  const fate = `${FATES[saving]} ${outside}`;
  if (cause) return `${cause} ${fate}`;
  return saving === "whole" ? undefined : fate;
}
