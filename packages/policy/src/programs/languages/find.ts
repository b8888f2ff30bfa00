import { basename, dirname } from "node:path/posix";
import { locate } from "../../effects/locate.ts";
import { type Found, read, walk } from "../../effects/reading.ts";
import { isChange } from "../../effects/summary.ts";
import { remove, write } from "../../effects/writing.ts";
import { child } from "../../files/paths.ts";
import type { Field, Step } from "../../state/step.ts";
import { ANY, isKnown, MANY, mayHideOption } from "../../text/unknown.ts";
import { within } from "../builtins/directories.ts";
import type { Call } from "../definition/options.ts";
import { type Primary, parseExpression, select } from "./find-expression.ts";

const READS = /^-(?:[ac]?newer|newer[aBcm][aBcm]|samefile|files0-from)$/;
const WRITES = /^-(?:fprint[0f]?|fls)$/;
const ACTS = /^-(?:exec|execdir|ok|okdir|delete)$/;
const FILES_ONLY = /^(?:rm|rmdir|unlink|gzip|bzip2|xz)(?: -[fiv\d]+| --)* \{\}$/;
/** Programs that write to whichever file comes second or last, which `{} +` leaves to chance. */
const ORDER_MATTERS = /(?:^|\/)(?:cp|mv|uniq|xxd|split|csplit)$/;

/** Works out which files `find` can match, and judges each action on those. */
export function judgeFind(step: Step, call: Call): void {
  const words = [...call.args];
  let followLinks = false;
  while (/^(?:-[HLPD]|-O\d*|--)$/.test(words[0]?.text ?? "")) {
    const option = words.shift()?.text;
    if (option === "-D") words.shift();
    followLinks ||= option === "-L";
  }
  const end = words.findIndex(({ text }) => /^(?:-.|[(!]$)/s.test(text));
  const named = words.splice(0, end < 0 ? words.length : end);
  const starts = named.length > 0 ? named : [call.implied(".")];
  const { expression, primaries } = parseExpression(words);
  const has = (name: string): boolean => primaries.some(({ word }) => word.text === name);

  for (const start of starts) read(step, start);
  for (const primary of primaries) checkPrimary(step, primary);
  const actions = primaries.filter(({ word }) => ACTS.test(word.text));
  followLinks ||= has("-follow");
  if (actions.length === 0 && !followLinks) return;

  const limit = (name: string, otherwise: number): number => {
    const text = primaries.findLast(({ word }) => word.text === name)?.values[0]?.text ?? "";
    return /^\d+$/.test(text) ? Number(text) : otherwise;
  };
  const [least, most] = [limit("-mindepth", 0), limit("-maxdepth", Number.POSITIVE_INFINITY)];
  const prunes = !["-depth", "-d", "-delete"].some(has);
  const matches = new Map<Primary, Field[]>(actions.map((action) => [action, []]));
  for (const start of starts) {
    walk(step, start, followLinks, (found: Found) => {
      step.analysis.budget.spend(primaries.length / 8);
      const reached = found.depth < least ? new Map<Primary, boolean>() : select(expression, found);
      for (const [primary, surely] of reached) {
        const isIncidental = !surely || (found.depth === 0 && primaries.length > actions.length);
        if (isIncidental && wouldFail(step, primary, start, found)) continue;
        if (found.entry.kind === "symlink" && showsLinkOnly(primary)) continue;
        matches.get(primary)?.push({ ...start, text: found.text });
      }
      const pruned = [...reached].some(([{ word }, surely]) => surely && word.text === "-prune");
      return found.depth < most && !(pruned && prunes);
    });
  }

  const unseen = starts
    .filter(({ text }) => !isKnown(text))
    .map((start) => ({ ...start, text: ANY }));
  const earlier = step.analysis.effects.length;
  for (const [action, files] of matches) {
    // An action counts even when nothing matches today.
    const standIn = { ...action.word, text: child(starts[0]?.text ?? ".", "{}") };
    const all = [...files, ...unseen];
    act(step, action, all.length > 0 ? all : [standIn]);
  }

  // The walk skipped blocked files. That is safe for an action that reads, but not for one that
  // changes files.
  const { bounds, effects } = step.analysis;
  for (const start of effects.slice(earlier).some(isChange) ? starts : []) {
    const blocked = bounds.blockedBy(locate(step, start) ?? "/dev/null", true);
    if (blocked) step.flag("near-blocked-path", start, bounds.describe(blocked));
  }
}

/**
 * Whether an action can do nothing to a directory that holds files. Leaving those out keeps
 * `find . -mtime +7 -delete` from seeming to remove the workspace itself.
 */
function wouldFail(step: Step, action: Primary, start: Field, { text, entry }: Found): boolean {
  if (entry.kind !== "directory") return false;
  const command = action.values.map((word) => word.text).join(" ");
  if (text === "." && /^mv(?: -[finv]+)* \{\} \S+$/.test(command)) return true;
  if (action.word.text !== "-delete" && !FILES_ONLY.test(command)) return false;
  const path = locate(step, { ...start, text });
  return path !== undefined && step.shell.tree.list(path).length > 0;
}

/** Whether an action describes a symlink itself, so that where it leads does not matter. */
function showsLinkOnly({ values }: Primary): boolean {
  const command = values.map(({ text }) => text).join(" ");
  return /^(?:ls -(?=\w*[ld])[ladhi]+|stat(?: -c \S+)?|file|du(?: -[shk]+)?|readlink) \{\}$/.test(
    command,
  );
}

function checkPrimary(step: Step, { word, values, known }: Primary): void {
  const [first] = values;
  if (!known) step.flag("unknown-option", word);
  if (first && READS.test(word.text)) read(step, first);
  if (first && WRITES.test(word.text)) write(step, first);
  if (word.text === "-files0-from") step.flag("unknown-path", word);
  // An unknown word in a command could be the `;` that ends it.
  const risky = values.find(({ text }) =>
    ACTS.test(word.text) ? mayHideOption(text) : text.includes(MANY),
  );
  if (risky) step.flag("unknown-option", risky);
}

function act(step: Step, { word, values, batched }: Primary, files: readonly Field[]): void {
  if (word.text === "-delete") {
    for (const file of files.toReversed()) remove(step, { ...word, text: file.text });
  } else if (word.text.endsWith("dir")) {
    for (const file of files) {
      const shell = within(step, { ...file, text: dirname(file.text) });
      step.spawn(substituted(values, `./${basename(file.text)}`), shell);
    }
  } else if (batched) {
    const names = (pattern: RegExp): boolean => values.some(({ text }) => pattern.test(text));
    if (names(ORDER_MATTERS) && !names(/^(?:-t|--target)/)) step.flag("unknown-path", word);
    step.spawn([...values.slice(0, -1), ...files]);
  } else {
    for (const file of files) step.spawn(substituted(values, file.text));
  }
}

function substituted(command: readonly Field[], path: string): Field[] {
  return command.map((word) => ({ ...word, text: word.text.replaceAll("{}", () => path) }));
}
