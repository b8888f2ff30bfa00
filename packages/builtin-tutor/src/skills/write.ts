import { code } from "@shellyard/agent";
import { quote } from "@shellyard/policy";
import {
  APPEND,
  CALLED,
  CREATE,
  cuts,
  INTO,
  LITERAL,
  mentions,
  WISH,
  WITH_TEXT,
  WRITE,
  whole,
} from "../language/words.ts";
import { Question } from "../scene/question.ts";
import type { Reading } from "../scene/reading.ts";
import type { Selection } from "../scene/selection.ts";
import { asReplacement, edit } from "./edit.ts";
import { AT_EDGE, outputFile, redirect } from "./output.ts";
import { type Action, type Skill, skill } from "./skill.ts";

const DESTINATION = `(?:as (?:a new|the last|another) line )?(?:${AT_EDGE}|${INTO}|on|as|of)`;

function write(text: string, file: Selection, append: boolean, reading: Reading): Action {
  // `echo` would take "-n" for an option of its own.
  const source = /^-[neE]+$/.test(text) ? `printf '%s\\n' ${quote(text)}` : `echo ${quote(text)}`;
  const action = redirect(source, file, append, reading);
  return {
    ...action,
    why: `\`echo\` prints the text. ${action.why}`,
    report: () => `I ${append ? "added" : "wrote"} ${code(text || " ")} to ${file.label}.`,
  };
}

const fileWithText = skill(
  [
    `(?:${CREATE}|${WISH}|save|new) (?<what>.+?),? ${WITH_TEXT}:? (?<text>.+?)(?: (?:written )?(?:in it|inside(?: it)?)| as its contents?)?`,
    `${CREATE} a (?:new )?file ${WITH_TEXT} (?<text>.+?),? ${CALLED} (?<what>\\S+)`,
    `(?:overwrite|fill|replace (?:the (?:contents?|text)|everything) (?:of|in)) (?<what>.+?) with (?<text>.+)`,
    `(?:make|have|change) (?<what>.+?) (?:to )?(?:say|contain|read) (?!only$)(?<text>.+)`,
    `set (?:the contents? of )?(?<what>.+?) to (?:say|contain) (?<text>.+)`,
  ],
  ({ what = "", text = "" }, reading) => {
    const file = outputFile(what, reading);
    if (!file) return undefined;
    const prints =
      /(?:that|which) prints/i.test(reading.clause) && !file.first.path.endsWith(".txt");
    const content = reading.text(text);
    if (!prints) return write(content, file, false, reading);
    const program = file.first.path.endsWith(".py")
      ? `print(${JSON.stringify(content)})`
      : `echo ${quote(content)}`;
    return write(program, file, false, reading);
  },
);

const textAfterFile = skill(
  [
    `(?<verb>${WRITE}|${APPEND})(?: (?:this|the following|a line|a new line|another line|this line|some text))? (?:${AT_EDGE}|${INTO}) (?<what>.+?)(?::|,? (?:saying|that says|the (?:text|line|words?))) (?<text>.+)`,
  ],
  ({ verb = "", what = "", text = "" }, reading) => {
    const file = outputFile(what, reading);
    return file && write(reading.text(text), file, mentions(verb, APPEND), reading);
  },
);

const textToFile = skill(
  [`(?<verb>${WRITE}|${APPEND}|prepend) (?<rest>.+)`],
  ({ verb = "", rest = "" }, reading) => {
    const phrase = rest.replace(/ (?:inside|in there)$/i, " in it");
    for (const [words, joint, where] of cuts(phrase, DESTINATION)) {
      if (/^(?:of|as|on)$/i.test(joint) && !mentions(verb, "save|store")) continue;
      const file = outputFile(
        where.replace(/ (?:as a new line|on a new line|at the (?:end|bottom))$/i, ""),
        reading,
      );
      if (!file) continue;
      if (/^(?:something|(?:some )?text|a (?:new )?line)$/i.test(words)) {
        const complete = (text: string): string =>
          reading.reworded(words, /^["']/.test(text) ? text : `"${text}"`);
        throw new Question(`What should I write in ${file.label}?`, [complete("hello")], complete);
      }
      // "a summary of notes.txt" describes what to write, and is not itself the text.
      if (
        whole(`(?:an?|the|all) .*\\b(?:of|from) ${LITERAL}.*`).test(words) &&
        reading.text(words).startsWith(words.slice(0, 4))
      )
        return undefined;
      const text = reading.text(words);
      if (/top|start|beginning|prepend/i.test(verb + joint)) {
        return edit(
          `1s/^/${asReplacement(text)}\\n/`,
          file,
          "this puts a new line before line 1",
          `I put ${code(text)} at the top of ${file.label}.`,
        );
      }
      const append =
        mentions(verb, APPEND) ||
        /end|bottom|line/i.test(joint) ||
        /^another line/i.test(words) ||
        / at the (?:end|bottom)$/i.test(where);
      return write(text, file, append, reading);
    }
    return undefined;
  },
);

export const WRITE_FILE: Skill[] = [fileWithText];
export const WRITE_TEXT: Skill[] = [textAfterFile, textToFile];
