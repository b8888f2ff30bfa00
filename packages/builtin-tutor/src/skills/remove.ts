import { code } from "@shellyard/agent";
import { DELETE } from "../language/words.ts";
import { Question } from "../scene/question.ts";
import { childrenOf } from "../scene/scene.ts";
import { sourcesOf } from "./destination.ts";
import { EVERYWHERE, findLine } from "./find.ts";
import { type Skill, skill } from "./skill.ts";

const AND_CONTENTS =
  "(?:,? (?:and|with|including|along with) (?:everything|all(?: of)?(?: the files)?|whatever is|what['’]s)?" +
  " ?(?:in it|inside(?: it)?|its (?:contents|files))| recursively| completely| permanently| for good)?";

const removeWhat = skill(
  [`${DELETE}(?: (?:an?|some) (?:files?|folders?|directory)| something)?`],
  () => {
    throw new Question("What should I delete? Give me its name.", [], (name) => `Delete ${name}`);
  },
);

const removeEverywhere = skill([`${DELETE} (?<what>.+?)${EVERYWHERE}`], ({ what }, reading) => {
  const group = reading.find(what)?.group;
  if (!group || group.glob === "*") return undefined;
  return {
    command: `${findLine({ ...group, kind: "file" }, reading, false)} -delete`,
    why: "`find` looks in every folder below, and `-delete` removes each file that passes its tests.",
    report: () => `I deleted every file that matches ${code(group.glob)}.`,
    changes: true,
    next: ["List the files here"],
  };
});

const remove = skill(
  [
    `${DELETE} (?:the old (?=.*[\\uE000-\\uF8FF]))?(?<what>.+?)${AND_CONTENTS}`,
    "throw (?<what>.+) (?:away|out)",
    "i (?:do not|no longer) (?:need|want) (?<what>.+?) any ?more",
    "i no longer (?:need|want) (?<what>.+)",
    `(?:empty|clear|clean)(?: out)? (?<inside>.+)`,
    `${DELETE} the contents of (?<inside>.+)`,
  ],
  ({ what, inside }, reading) => {
    const doomed = sourcesOf(what ?? `everything in ${inside}`, reading);
    if (!doomed) return undefined;
    const folders = doomed.entries.filter(({ kind }) => kind === "directory");
    const onlyEmptyFolders =
      folders.length === doomed.entries.length &&
      folders.every(({ path }) => childrenOf(reading.scene, path).length === 0);
    if (/\bempty\b/i.test(what ?? "") && !onlyEmptyFolders && doomed.group) return undefined;
    const recursive =
      folders.length > 0 || (!doomed.first.kind && /folder|director/i.test(what ?? ""));
    const [program, why] = onlyEmptyFolders
      ? ["rmdir", "`rmdir` removes a folder, but only an empty one."]
      : recursive
        ? [
            "rm -r",
            "`rm -r` deletes a folder with all that is in it. The shell has no recycle bin.",
          ]
        : ["rm", "`rm` deletes a file. The shell has no recycle bin."];
    return {
      command: `${program} ${doomed.args}`,
      why,
      report: () => `I deleted ${doomed.label}.`,
      changes: true,
      about: doomed.entries.map(({ path }) => ({ path })),
      next: ["List the files here"],
    };
  },
);

export const REMOVE: Skill[] = [removeWhat, removeEverywhere, remove];
