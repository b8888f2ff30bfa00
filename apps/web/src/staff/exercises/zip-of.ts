/** The lab's own limit on an import. Checking it here spares reading a huge folder into memory. */
const MAX_BYTES = 64 * 2 ** 20;
/** A repository or packages outside an exercise's `files/`, which the lab would leave out. */
const AUTHORS_OWN = /(?<!\/files(\/.*)?)\/(\.git|node_modules)\//;

/** What was chosen, as a zip: the one file itself, or a folder's files under their paths. */
export async function zipOf(chosen: File[]): Promise<File> {
  const [first] = chosen;
  if (first && !first.webkitRelativePath) return first;

  const files = chosen.filter((file) => !AUTHORS_OWN.test(file.webkitRelativePath));
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_BYTES) {
    throw new Error("That folder holds more than 64 MiB. Bring fewer exercises at once.");
  }
  const { zipSync } = await import("fflate");
  const entries = await Promise.all(
    files.map(async (file) => [file.webkitRelativePath, new Uint8Array(await file.arrayBuffer())]),
  );
  return new File([new Uint8Array(zipSync(Object.fromEntries(entries)))], "folder.zip");
}
