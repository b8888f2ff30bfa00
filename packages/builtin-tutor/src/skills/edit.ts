import { code } from "@shellyard/agent";
import { quote } from "@shellyard/policy";
import { INSIDE } from "../language/words.ts";
import type { Selection } from "../scene/selection.ts";
import { redirect } from "./output.ts";
import { filesOf } from "./read.ts";
import { type Action, type Skill, skill } from "./skill.ts";

export function edit(script: string, file: Selection, why: string, done: string): Action {
  return {
    command: `sed -i ${quote(script)} ${file.args}`,
    why: `\`sed -i\` edits a file in place: ${why}.`,
    report: () => done,
    changes: true,
    about: file.entries,
    next: [`Show ${file.said}`],
  };
}

const asPattern = (text: string): string => text.replace(/[\\/.*[\]^$]/g, "\\$&");
export const asReplacement = (text: string): string => text.replace(/[\\/&\n]/g, "\\$&");

const EVERY = "(?:(?:all|every|each)(?: (?:the|occurrences? of|instances? of))? )?";
const replaceText = skill(
  [
    `(?:replace|change|swap|substitute) ${EVERY}(?<old>.+?) (?:with|to|for|by|into) (?<text>.+) (?:everywhere )?(?:${INSIDE}|throughout) (?<what>.+)`,
    `(?:replace|change|swap) ${EVERY}(?<old>.+?) ${INSIDE} (?<what>.+?) (?:with|to|for|by) (?<text>.+)`,
  ],
  ({ old = "", text = "", what }, reading) => {
    const file = filesOf(what, reading);
    const [from, to] = [reading.text(old), reading.text(text)];
    const done = `Any ${code(from)} in ${file?.label} is now ${code(to || " ")}.`;
    return (
      file &&
      edit(
        `s/${asPattern(from)}/${asReplacement(to)}/g`,
        file,
        "`s/old/new/g` replaces every match on each line",
        done,
      )
    );
  },
);

const dropLines = skill(
  [
    "(?:delete|remove|drop|strip) (?:all |the |any |every )*(?:(?<blank>blank|empty) lines|(?<edge>first|last) line|line (?<number>\\d+)|" +
      "lines? (?:that |which )?(?:contain(?:s|ing)?|with|mention(?:s|ing)?|say(?:s|ing)) (?<text>.+)) (?:from|in|of) (?<what>.+)",
    "(?:take|cross) (?<text>.+?) (?:off|out of) (?<what>.+)",
    "(?:remove|delete) the (?:line|item|entry) (?<text>.+?) from (?<what>.+)",
    "remove (?<text>\\S+) from (?<what>.+)",
  ],
  ({ blank, edge, number, text = "", what }, reading) => {
    const file = filesOf(what, reading);
    if (!file?.first.kind) return undefined;
    const line = number ?? (edge && (edge.toLowerCase() === "first" ? "1" : "$"));
    const address = line ?? (blank ? "/^$/" : `/${asPattern(reading.text(text))}/`);
    return edit(
      `${address}d`,
      file,
      "`d` deletes the lines that the address before it picks",
      `Any such line is gone from ${file.label}.`,
    );
  },
);

const emptyFile = skill(
  [
    "(?:empty|clear|truncate|blank)(?: out)? (?:the contents? of )?(?<what>.+)",
    "(?:delete|erase|remove|wipe) (?:the contents?|everything|all the text) (?:of|in|from) (?<what>.+)",
  ],
  ({ what }, reading) => {
    const file = reading.one(what);
    if (file?.first.kind !== "file") return undefined;
    return {
      ...redirect("echo -n", file, false, reading),
      report: () => `${file.label} is empty now.`,
    };
  },
);

export const EDIT: Skill[] = [dropLines, emptyFile, replaceText];
