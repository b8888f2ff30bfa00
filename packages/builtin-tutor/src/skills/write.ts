import { quote } from "@shellyard/policy";
import { Question } from "../grammar/question.ts";
import { type Context, oneOf, only, optional, phrase, type Result, rule } from "../grammar/rule.ts";
import { CALLED, CONTENTS, CREATE, INTO, WANT } from "../grammar/vocabulary.ts";
import { growingFile, outputFile } from "../phrases/new-names.ts";
import { exactName, existing, file } from "../phrases/one-path.ts";
import { files } from "../phrases/paths.ts";
import { closingText, markedText, text } from "../phrases/text.ts";
import { quoted } from "../prose/prose.ts";
import type { Selection } from "../workspace/selection.ts";
import type { Action, Skill } from "./action.ts";
import { lacksFinalNewline, redirect } from "./redirect.ts";

export const ADD = "(add|append)";
export const AT_END = "(at|to|on|onto) the (end|bottom) of";
const PUT = "(write [down]|put|type|insert|add)";
const IN_IT = "([written] in it|inside [it])";
const SAYING = "(containing|saying|(that|which) (contains|says|reads))";

function write(
  { text, target }: { text: string; target: Selection },
  isAppended: boolean,
  { workspace }: Context,
): Promise<Result<Action>> {
  // `echo` would take "-n" for an option of its own.
  const program = /^-[neE]+$/.test(text) ? "printf '%s\\n'" : "echo";
  return redirect(`${program} ${quote(text)}`, target, isAppended, workspace);
}

const append = oneOf(
  rule(
    { target: growingFile, text },
    [
      `${ADD} <text> [as a new line] (to|onto|into|in|on) <target> [at the (end|bottom)|(as|on) a new line|too|as well]`,
      `(${PUT}|append) <text> ${AT_END} <target>|${PUT} <text> on a new line (in|of) <target>`,
    ],
    (said, context) => write(said, true, context),
  ),
  rule(
    { target: growingFile, text: closingText },
    [`${ADD} [this|(a|another) [new] line] (to|${AT_END}) <target> (:|saying|that says) <text>`],
    (said, context) => write(said, true, context),
  ),
);

const fill = rule(
  { target: outputFile, text, mayAdd: "flag" },
  [
    "(write|save|echo) <text> (to|into) <target>|save <text> (as|in) <target>",
    `(write [down]|put|type|store) <text> (${INTO}|on) <target> #mayAdd`,
  ],
  ({ target, text, mayAdd }, context) =>
    mayAdd && target.first.size
      ? new Question(`${target.label} has something in it. Should I add to that, or replace it?`, {
          next: [
            `Add ${quoted(text)} to ${target.said}`,
            `Replace the contents of ${target.said} with ${quoted(text)}`,
          ],
        })
      : write({ target, text }, false, context),
);

const createWithText = rule(
  { target: outputFile, text: optional(closingText), marked: optional(markedText) },
  [
    `(${CREATE}|write|${WANT}) <target> ((${SAYING} <text>|with <marked>) [${IN_IT}]|with <text> ${IN_IT})`,
    `(overwrite|replace (the ${CONTENTS} of|everything in)) <target> with <text>`,
    "write [this] (to|into) <target> : <text>|make <target> say <text>",
    `${CREATE} a [new] file ${SAYING} <text> ${CALLED} <target>`,
  ],
  ({ target, marked, text = marked }, context) =>
    text === undefined ? undefined : write({ target, text }, false, context),
);

const createScript = rule(
  { target: outputFile, text: closingText },
  [`(${CREATE}|write) <target> (that|which) prints <text>`],
  ({ target, text }, context) => {
    const { path } = target.first;
    if (!/\.(?:sh|py)$/.test(path)) return undefined;
    const lines = path.endsWith(".py")
      ? ["#!/usr/bin/env python3", `print(${JSON.stringify(text)})`]
      : ["#!/bin/bash", `echo ${quote(text)}`];
    return redirect(
      `printf '%s\\n' ${lines.map(quote).join(" ")}`,
      target,
      false,
      context.workspace,
    );
  },
);

const prepend = rule(
  { target: growingFile, text: only(text, (line) => /^\S[^\n\\]*$/.test(line)) },
  [`${PUT} <text> (at|to|on) the (top|start|beginning) of <target>|prepend <text> to <target>`],
  ({ target, text }, context) =>
    // `sed` finds no first line in an empty file.
    target.first.size === 0 || !target.first.kind
      ? write({ target, text }, true, context)
      : {
          command: `sed -i ${quote(`1i ${text}`)} ${target.args}`,
          effects: { writes: [target.first] },
        },
);

const combine = rule(
  { sources: files, target: outputFile },
  [
    "(combine|merge|join|concatenate) <sources> [together] (into|to|as) <target>",
    `(write|save) the ${CONTENTS} of <sources> (to|into) <target>`,
  ],
  async ({ sources, target }, { workspace }) => {
    const leading = sources.entries.slice(0, -1);
    const endings = await Promise.all(leading.map((entry) => lacksFinalNewline(entry, workspace)));
    // `cat` would join a last line that has no newline to the first of the next file.
    const program = endings.every((isOpen) => isOpen === false) ? "cat" : "grep -h ''";
    return redirect(`${program} ${sources.args}`, target, false, workspace);
  },
);

const contents = phrase(existing(file), `the ${CONTENTS} of <it>`);

const appendFile = rule(
  { contents: optional(contents), named: optional(exactName("file")), target: growingFile },
  [
    `(${ADD} <contents>|append <named>) (to|onto|${AT_END}) <target>|copy <contents> ${AT_END} <target>`,
  ],
  ({ contents, named = contents, target }, { workspace }) =>
    named && redirect(`cat ${named.args}`, target, true, workspace),
);

export const writeText: Skill = oneOf<Action>(
  combine,
  appendFile,
  prepend,
  append,
  createScript,
  createWithText,
  fill,
);
