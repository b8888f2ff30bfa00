import { posix } from "node:path";
import { code } from "@shellyard/agent";
import { WORKSPACE } from "@shellyard/protocol";
import { ASK, FOLDER, GO, INTO, NUMBER, numberFrom } from "../language/words.ts";
import { Question } from "../scene/question.ts";
import type { Reading } from "../scene/reading.ts";
import { childrenOf } from "../scene/scene.ts";
import { argument, spoken } from "../scene/selection.ts";
import { type Action, type Skill, skill } from "./skill.ts";

const PLACE = `(?:${FOLDER}|path|location|place)`;
const LEVELS = `(?:by )?(?:(?<levels>${NUMBER})|a)(?: (?:levels?|steps?|${FOLDER}))?`;

const whereAmI = skill(
  [
    "where (?:exactly |currently )?(?:am i|are we|i am|we are)(?: .*)?|pwd",
    `(?:in )?(?:what|which) ${PLACE} (?:am i|are we|i am|we are|is this|this is)(?: .*)?`,
    `${ASK}(?:(?:the|my|our) )?(?:(?:full |absolute )?(?:path|name) (?:of|to) (?:the |my )?)?` +
      `(?:(?:current|present|working) )+${PLACE}(?: path| name)?`,
    `${ASK}(?:my|the) (?:full )?(?:location|path)|what is this ${PLACE}(?: called)?`,
    `${ASK}the (?:(?:full )?(?:path|name) (?:of|to) (?:this|the) )?${PLACE}(?: (?:that )?i(?: am|['’]m) in)`,
    `${ASK}the (?:full )?(?:path|name) (?:of|to) (?:this ${PLACE}|here|where i am)`,
  ],
  () => ({
    command: "pwd",
    why: "`pwd` prints the working directory: the folder that your commands act in.",
    report: (output) => `You are in ${code(output.trim())}.`,
  }),
);

function goTo(path: string, { scene }: Reading): Action {
  const target =
    path === WORKSPACE && posix.dirname(scene.cwd) !== path ? "~" : argument(scene, path);
  const note =
    target === "~"
      ? " `~` is your home."
      : target.startsWith("..")
        ? " `..` is the folder above."
        : "";
  return {
    command: `cd ${target}`,
    why: `\`cd\` changes the working directory.${note}`,
    report: () => `You are now in ${code(path)}.`,
    changes: true,
    goesTo: path,
    about: [{ path, kind: "directory" }],
    next: ["List the files here", ...(path === WORKSPACE ? [] : ["Go up one folder"])],
  };
}

const goUp = skill(
  [
    `(?:${GO} )?(?:back )?(?:up|out)(?: ${LEVELS})?(?: (?:of|from) (?:here|it|(?:this|the) ${FOLDER}))?`,
    `${GO} ${LEVELS} (?:up|back|higher)|up a level`,
    `${GO} back (?:(?<back>${NUMBER})|a)(?: (?:levels?|steps?|${FOLDER}))?`,
    `(?:leave|exit|back out of|${GO} (?:back )?out of) (?:here|it|.+ ${FOLDER}|\\S+)|back out`,
  ],
  ({ levels, back }, reading) => {
    const count = Math.min(numberFrom(levels ?? back ?? "1"), 64);
    return goTo(posix.resolve(reading.scene.cwd, "../".repeat(count)), reading);
  },
);

const goBack = skill([`(?:${GO} )?back|return`], (_, reading) => {
  const { cwd, focus } = reading.scene;
  if (cwd === WORKSPACE && !focus.previousDirectory) {
    throw new Question("You are at the top of your workspace already. Where would you like to go?");
  }
  return goTo(focus.previousDirectory ?? posix.dirname(cwd), reading);
});

const goInside = skill([`${GO} (?:in|inside|into)|enter`], (_, reading) => {
  const folder = reading.one("the folder", "directory");
  return folder && goTo(folder.first.path, reading);
});

const goToFolder = skill(
  [
    `(?:change|switch|set) (?:(?:the|my) )?(?:current |working )*${FOLDER} (?:to |into )?(?<where>.+)`,
    `${GO}(?: (?:back|over|down|up|straight|on))* ${INTO} (?<where>.+)`,
    `(?:back|down) to (?<where>.+)`,
    `(?:enter|visit|cd|(?:work|be) in) (?<where>.+)`,
    `(?:go|head|come|return|(?:take|bring) me)(?: back)? (?<where>.+)`,
    `${GO}(?: back)? (?<where>there|home)`,
  ],
  ({ where }, reading) => {
    const folder = reading.one(where, "directory");
    if (folder) return goTo(folder.first.path, reading);
    const file = reading.one(where, "file");
    if (!file?.first.kind) return undefined;
    throw new Question(`${file.label} is a file, and \`cd\` can only enter a folder.`, [
      `Show ${file.said}`,
    ]);
  },
);

const openFolder = skill(["open(?: up)? (?<where>.+)"], ({ where }, reading) => {
  const found = reading.one(where);
  return found?.first.kind === "directory" ? goTo(found.first.path, reading) : undefined;
});

const goSomewhere = skill(
  [`${GO}(?: ${INTO})? (?:a|another|a different) ${FOLDER}|change ${FOLDER}`],
  (_, { scene }) => {
    const folders = childrenOf(scene, scene.cwd).filter((entry) => entry.kind === "directory");
    const complete = (name: string): string => `Go to ${name}`;
    const choices = folders.slice(0, 3).map((entry) => complete(spoken(scene, entry.path)));
    throw new Question("Which folder would you like to go to?", choices, complete);
  },
);

export const NAVIGATE: Skill[] = [
  whereAmI,
  goUp,
  goBack,
  goInside,
  goSomewhere,
  goToFolder,
  openFolder,
];
