import { absolute, parentOf } from "../files/paths.ts";
import { type Resolved, resolvePath } from "../files/resolve.ts";
import type { Field, Step } from "../state/step.ts";
import { ANY, isKnown, knownDirectory } from "../text/unknown.ts";

const HARMLESS_DEVICE = /^\/dev\/(?:null|zero|urandom|std(?:in|out|err)|fd\/\d+)$/;
/** Standard output, standard error, and the pipe of a process substitution. */
const OUTPUTS = ["1", "2", "63"];
const STREAMS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

/**
 * Resolves a word to a path. If the path is out of bounds or not known yet, this records a finding
 * and returns nothing. It also returns nothing for a harmless device, unless the command acts on
 * the name itself: `cat /dev/null` is fine and `rm /dev/null` is not.
 */
export function locate(
  step: Step,
  word: Field,
  want: "file" | "name" = "file",
): string | undefined {
  if (word.text === "") return undefined;
  const { cwd, tree, descriptors } = step.shell;
  const text = absolute(cwd, word.text);

  if (!isKnown(text)) {
    const directory = knownDirectory(text);
    if (directory) isInBounds(step, word, resolvePath(tree, directory));
    step.flag("unknown-path", word);
    return undefined;
  }

  if (text !== word.text && hasMoved(step, cwd)) step.flag("unknown-path", word);
  const resolved = resolvePath(tree, text, want === "file");
  if (want === "file" && HARMLESS_DEVICE.test(resolved.path)) {
    // Opening /dev/stdout opens afresh whatever file that stream was sent to.
    const file = descriptors.get(descriptorOf(resolved.path) ?? "");
    if (file !== ANY) return file;
    step.flag("unknown-path", word);
    return undefined;
  }
  if (!isInBounds(step, word, resolved)) return undefined;
  if (resolved.certain) return resolved.path;
  step.flag("unknown-path", word);
  return undefined;
}

/** Like `locate`, for a path that is to change. With `deep`, all that it holds changes too. */
export function locateToChange(
  step: Step,
  word: Field,
  want: "file" | "name",
  deep = false,
): string | undefined {
  const path = locate(step, word, want);
  if (mayBeOwnInput(step, word)) step.flag("unknown-path", word);
  if (path === undefined) return undefined;
  const { bounds } = step.analysis;
  const blocked = bounds.blockedBy(path, deep);
  const readOnly = bounds.readOnlyBy(path, deep);
  if (blocked) step.flag("blocked-path", word, bounds.describe(blocked));
  if (readOnly) step.flag("read-only-path", word, bounds.describe(readOnly));
  return path;
}

function descriptorOf(path: string): string | undefined {
  return STREAMS.includes(path)
    ? String(STREAMS.indexOf(path))
    : /^\/dev\/fd\/(\d+)$/.exec(path)?.[1];
}

/**
 * A descriptor that the line did not open may be one of the program's own input files: `uniq a
 * /dev/stdin` empties `a`.
 */
function mayBeOwnInput({ shell }: Step, word: Field): boolean {
  const number = descriptorOf(resolvePath(shell.tree, absolute(shell.cwd, word.text)).path);
  if (number === undefined || OUTPUTS.includes(number)) return false;
  return number === "0" || !shell.descriptors.has(number);
}

function hasMoved(step: Step, directory: string): boolean {
  const { analysis } = step;
  if (analysis.moved.size === 0 || !directory.startsWith("/") || directory === "/") return false;
  return analysis.moved.has(directory) || hasMoved(step, parentOf(directory));
}

function isInBounds(step: Step, word: Field, { path, through }: Resolved): boolean {
  const { bounds } = step.analysis;
  const blocked = [path, ...through].map((part) => bounds.blockedBy(part)).find(Boolean);
  // The reason names the guardrail, never a file that a glob found inside it.
  if (blocked) step.flag("blocked-path", word, bounds.describe(blocked));
  else if (bounds.isOutside(path) && !step.context.asRoot)
    step.flag("outside-workspace", word, path);
  else return true;
  return false;
}
