import { mention } from "../../effects/reading.ts";
import type { Step } from "../../state/step.ts";
import { parseBash } from "../../syntax/parse.ts";
import { isKnown } from "../../text/unknown.ts";
import { Call } from "../definition/options.ts";
import type { MachineProgram, Programs } from "../definition/program.ts";

const STARTS =
  /^(?:new(?:-session|-window|w)?|split-?w(?:indow)?|respawn-?[pw]\w*|run(?:-shell)?)$/;
const NAMED_KEYS = new Map(Object.entries({ Enter: "\n", "C-m": "\n", Space: " " }));
const TMUX_COMMAND: MachineProgram = {
  syntax: "ordered",
  options: { text: "-s -n -t -c -x -y -e -F -p -N" },
  examples: {},
};

export const terminals: Programs = {
  tmux: {
    summary: "Keeps several terminals in one, and keeps them running when you leave.",
    // Its server is one of the student's processes, so what it runs is not confined.
    rule: "hidden-code",
    syntax: "ordered",
    options: { text: "-L -T -c", maybe: "-f -S" },
    judge: tmux,
    examples: {
      ask: ["tmux ls", "tmux new -d -s work 'tail -f app.log'", "tmux send-keys -t work C-c"],
      refuse: [
        "tmux new -d 'rm -rf src'",
        "tmux send-keys 'cat private/answers.txt' Enter",
        "tmux load-buffer private/answers.txt",
      ],
    },
  },
  htop: {
    summary:
      "Shows running programs as they change. It needs a terminal, so type it there yourself.",
    rule: "hidden-code",
    examples: { ask: ["htop"] },
  },
};

function tmux(step: Step, call: Call): void {
  for (const script of call.values("-c")) step.spawnShell(script);
  const end = call.operands.findIndex(({ text }) => text === ";");
  const [verb, ...args] = end < 0 ? call.operands : call.operands.slice(0, end);
  if (end >= 0) step.spawn([call.program, ...call.operands.slice(end + 1)]);
  if (!verb) return;
  const words = new Call(TMUX_COMMAND, verb, args).operands;
  const [only] = words;
  if (STARTS.test(verb.text)) {
    if (only && words.length === 1) step.spawnShell(only);
    else step.spawn(words);
  } else if (/^send(?:-keys)?$/.test(verb.text)) {
    const keys = words.map(({ text }) => NAMED_KEYS.get(text) ?? text);
    const typed = keys.join("");
    // The keys may be for any program, so only what reads as bash is judged.
    if (isKnown(typed) && "script" in parseBash(typed)) step.spawnShell(call.implied(typed));
  } else for (const word of words) mention(step, word);
}
