/** What a word of a request can stand for. `$word` is any word that the phrasebook does not know. */
export type Kind =
  `$${"file" | "folder" | "new" | "tgz" | "tar" | "zip" | "gz" | "type" | "number" | "nth" | "mode" | "word"}`;

/** Each slot of the phrasebook: the kind of thing that fills it, and its filling in an example. */
const SLOTS: Record<string, readonly [Kind, string]> = {
  FILE: ["$file", "diary.txt"],
  FILE2: ["$file", "menu.txt"],
  SCRIPT: ["$file", "clock.sh"],
  BASENAME: ["$file", "route.png"],
  STEM: ["$file", "diary"],
  FOLDER: ["$folder", "garden"],
  FOLDER2: ["$folder", "shed"],
  NEW: ["$new", "plan.txt"],
  NEW2: ["$new", "goals.txt"],
  NEW3: ["$new", "ideas.txt"],
  NEWSCRIPT: ["$new", "clock.sh"],
  TGZ: ["$tgz", "box.tar.gz"],
  TAR: ["$tar", "box.tar"],
  ZIP: ["$zip", "box.zip"],
  GZ: ["$gz", "diary.txt.gz"],
  EXT: ["$type", "png"],
  N: ["$number", "4"],
  N2: ["$number", "8"],
  NTH: ["$nth", "fourth"],
  MODE: ["$mode", "750"],
  NAME: ["$word", "cellar"],
  NAME2: ["$word", "porch"],
  NAME3: ["$word", "loft"],
  PHRASE: ["$word", "night sky"],
  WORD: ["$word", "otter"],
  WORD2: ["$word", "heron"],
  WORD3: ["$word", "animal"],
  TEXT: ["$word", "feed the otter"],
  LETTER: ["$word", "k"],
};

/** In `sed -n Np`, a slot is followed by a small letter. In `$NF` and `-S` there is none. */
const SLOT = new RegExp(`(?<![A-Z$-])(?:${Object.keys(SLOTS).join("|")})(?![A-Z0-9])`, "g");

export function slotsIn(template: string): string[] {
  return template.match(SLOT) ?? [];
}

export function kindOf(slot: string): Kind {
  return SLOTS[slot]?.[0] ?? "$word";
}

/** A phrasing with each slot's kind in its place, as a request looks once its names are hidden. */
export function withKinds(template: string): string {
  return template.replace(SLOT, (slot) => ` ${kindOf(slot)} `).replace(/ \.\w+/g, " $type");
}

/** `own` has fillings to use in place of the usual ones. */
export function filled(template: string, own: Record<string, string> = {}): string {
  return template.replace(SLOT, (slot) => own[slot] ?? fillingOf(slot));
}

export function fillingOf(slot: string): string {
  return SLOTS[slot]?.[1] ?? slot;
}
