import { normalize } from "node:path/posix";

const SYSTEM_PROGRAM = /^(?:\/usr(?:\/local)?)?\/s?bin\/([^/]+)$/;

/** `/usr/bin/rm` is `rm`; any other path stays as it is. */
export function programName(text: string): string {
  if (!text.startsWith("/")) return text;
  // `/bin` is a link, so only the plainest use of `..` can be trusted.
  const plain =
    text.includes("..") && !text.startsWith("/usr/bin/../bin/") ? text : normalize(text);
  return SYSTEM_PROGRAM.exec(plain)?.[1] ?? text;
}
