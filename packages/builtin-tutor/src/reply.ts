import { code, type Proposal, type Situation } from "@shellyard/agent";
import { nextHint } from "./answers/hints.ts";
import { ABILITIES } from "./answers/index.ts";
import { likelyCommands } from "./answers/manual-search.ts";
import { written } from "./grammar/words.ts";
import type { Unresolved } from "./plan.ts";
import type { Message } from "./prose/prose.ts";
import { reworded } from "./request.ts";
import { select } from "./workspace/selection.ts";
import { isHidden, type Workspace } from "./workspace/workspace.ts";

const MOST_SUGGESTIONS = 3;
const MOST_QUOTED = 200;

/** Asks what is needed to go on, or else says that it does not know and offers likely commands. */
export async function describeUnresolved(
  unresolved: Unresolved,
  situation: Situation,
): Promise<Message> {
  const { words, question } = unresolved;
  const { options = [], next = [], isGuess } = question?.details ?? {};
  const choices = [...options.flatMap((option) => reworded(unresolved, option) ?? []), ...next];
  if (question && !isGuess) return { text: question.text, next: choices };
  if (situation.mode === "hints" && situation.task) return nextHint(situation);

  const offer = await likelyCommands(words, situation.sandbox);
  const phrase = code(written(words).slice(0, MOST_QUOTED));
  const isHowTo = /^how (?!m)/i.test(written(words));
  const unknown = isHowTo
    ? `I don't know the answer to ${phrase}, so I ran nothing.`
    : `I did not understand ${phrase}, so I ran nothing. I know only simple English.`;
  const help = offer?.text ?? (choices.length > 0 ? "" : ABILITIES);
  return {
    text: [unknown, !isHowTo && question?.text, help].filter(Boolean).join("\n\n"),
    next: [...choices, ...(offer?.next ?? [])],
  };
}

/** The turn's answer, with follow-ups that name real files. */
export async function reply(
  said: readonly Message[],
  workspace: Workspace,
  { request, mode }: Situation,
): Promise<Proposal> {
  const visible = ((await workspace.children(workspace.cwd)) ?? []).filter(
    (entry) => !isHidden(entry),
  );
  const [file, folder] = ["file", "directory"].map((kind) =>
    visible.find((entry) => entry.kind === kind),
  );
  const general =
    mode === "hints"
      ? ["Give me a hint", "List the files here", "Where am I?"]
      : [
          "List the files here",
          file ? `Show ${select(workspace, file).said}` : 'Write "hello" to hello.txt',
          folder ? `Go into ${select(workspace, folder).said}` : "Create a folder called notes",
          "Where am I?",
        ];
  const ideas = [...(said.at(-1)?.next ?? []), ...general]
    .map((idea) => idea.charAt(0).toUpperCase() + idea.slice(1))
    .filter((idea) => idea.toLowerCase() !== request.toLowerCase());
  return {
    kind: "reply",
    text: said.map(({ text }) => text.trim()).join("\n\n"),
    tryNext: [...new Set(ideas)].slice(0, MOST_SUGGESTIONS),
  };
}
