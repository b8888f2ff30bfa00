import { LIMITS } from "../shared/limits.ts";
import { namesIn, shortestPath } from "../shared/paths.ts";
import { typedText } from "../shared/text.ts";

const NAME_BYTES = 255;

/** A path inside the workspace, in its shortest form. The workspace itself is `.`. */
export const workspacePath = typedText(LIMITS.pathChars)
  .refine((path) => !path.startsWith("/"), "must be relative to the workspace")
  .refine((path) => !namesIn(path).includes(".."), "must stay in the workspace, without `..`")
  .refine(
    (path) => namesIn(path).every((name) => new TextEncoder().encode(name).length <= NAME_BYTES),
    `must have no name longer than ${NAME_BYTES} bytes`,
  )
  .transform(shortestPath);
