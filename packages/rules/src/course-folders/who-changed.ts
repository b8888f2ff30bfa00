/**
 * `unknown` means that the thing has never been pushed or pulled, so either side may have changed
 * it.
 */
export type Changer = "nobody" | "folder" | "lab" | "both" | "unknown";

/**
 * Why a course's folder and the lab differ in one thing. `shared` holds the value that was last
 * pushed, and each that has been pulled since. A folder that holds one of those is only behind.
 */
export function whoChanged(folder: string, lab: string, shared: readonly string[] = []): Changer {
  if (folder === lab) return "nobody";
  if (shared.length === 0) return "unknown";
  if (shared.includes(folder)) return "lab";
  return shared.includes(lab) ? "folder" : "both";
}
