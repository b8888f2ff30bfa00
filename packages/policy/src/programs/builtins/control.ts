import { judgeTest, settleDirectoryTest } from "../../expansion/conditions.ts";
import type { Shell } from "../../state/state.ts";
import type { Step } from "../../state/step.ts";
import { isKnown, MANY } from "../../text/unknown.ts";
import type { Call } from "../definition/options.ts";
import type { Program, Programs } from "../definition/program.ts";

const HARMLESS_SETTING = /^(?:errexit|nounset|pipefail|xtrace|verbose|noclobber|errtrace)$/;

export const control: Programs = {
  true: {
    summary: "Does nothing, and succeeds.",
    aliases: ":",
    judge: printNothing,
    examples: { run: ["true", ":"] },
  },
  false: { summary: "Does nothing, and fails.", examples: { run: ["false"] } },
  test: {
    summary: "Checks a condition, such as whether a file exists.",
    aliases: "[",
    syntax: "raw",
    judge(step, { program, operands }) {
      const words = operands.map(({ text }) => (text.includes(" ") ? "?" : text));
      judgeTest(step, operands);
      if (program.text === "test" || words.pop() === "]")
        settleDirectoryTest(step, words.join(" "));
    },
    examples: {
      run: ["test -f notes.txt", '[ "$PWD" = / ]', "[ -n a -a /x != b ]"],
      ask: ["if [ ! -d out ]; then mkdir out; fi; cd out; ls .."],
      refuse: ["[ -d /etc ]", "test notes.txt -nt private/answers.txt"],
    },
  },
  exit: {
    ...jumps("exit"),
    summary: "Ends the shell.",
    examples: { run: ["cd src || exit 1; ls .."] },
  },
  return: {
    ...jumps("return"),
    summary: "Ends a function.",
    examples: { run: ["f() { return; }; f"], ask: ["return; cd src; echo > main.py"] },
  },
  break: {
    ...jumps("break"),
    summary: "Leaves a loop.",
    examples: { run: ["while true; do break; done"], ask: ["break; cd src; echo > main.py"] },
  },
  continue: {
    ...jumps("continue"),
    summary: "Goes on to a loop's next turn.",
    examples: { run: ["for i in 1 2; do continue; done"] },
  },
  shift: {
    summary: "Drops the first argument of a script or function.",
    changesShell: true,
    syntax: "raw",
    judge(step, call) {
      const [name = "", first = "", ...rest] = step.shell.parameters;
      const exact = call.args.length === 0 && !first.includes(MANY);
      step.update({ parameters: [name, ...(exact ? rest : [MANY])] });
    },
    examples: { run: ['f() { shift; cat "$@"; }; f /etc/passwd notes.txt'] },
  },
  set: {
    summary: "Sets the shell's options or arguments, or lists its variables.",
    changesShell: true,
    syntax: "raw",
    judge: set,
    examples: {
      run: ["set -euo pipefail", "set", "set +x", "set -- notes.txt; cat $1"],
      ask: ["set -f", "set -o posix"],
      refuse: ["set -- /etc/passwd; cat $1"],
    },
  },
  shopt: {
    summary: "Shows or sets more of the shell's options.",
    triggers: { "shell-setting": "-s -u" },
    examples: { run: ["shopt"], ask: ["shopt -s dotglob"] },
  },
  alias: {
    summary: "Gives a command a short name, or lists such names.",
    judge: settingIf((call) =>
      call.operands.some(({ text }) => text.includes("=") || !isKnown(text)),
    ),
    examples: { run: ["alias"], ask: ["alias ls=rm"] },
  },
  unalias: { summary: "Removes an alias.", examples: { run: ["unalias ll"] } },
  umask: {
    summary: "Shows or sets the permissions that new files do not get.",
    judge: settingIf((call) => call.operands.length > 0),
    examples: { run: ["umask", "umask -S"], ask: ["umask 000"] },
  },
  ulimit: {
    summary: "Shows or sets limits on what programs may use.",
    judge: settingIf((call) => call.operands.length > 0),
    examples: { run: ["ulimit -a"], ask: ["ulimit -f 0"] },
  },
  hash: {
    summary: "Shows or sets where the shell finds programs.",
    triggers: { "shell-setting": "-p" },
    examples: { run: ["hash -r"], ask: ["hash -p ./evil ls"] },
  },
  history: {
    summary: "Lists the commands that were typed.",
    strict: true,
    operands: "maybe",
    examples: { run: ["history 5"], ask: ["history -w notes.txt"] },
  },
  jobs: {
    summary: "Lists the shell's background jobs.",
    triggers: { "hidden-code": "-x" },
    examples: { run: ["jobs -l"], ask: ["jobs -x rm notes.txt"] },
  },
};

function printNothing(step: Step): void {
  step.update({ output: "" });
}

function jumps(
  jump: NonNullable<Shell["jump"]>,
): Pick<Program, "changesShell" | "syntax" | "judge"> {
  return {
    changesShell: true,
    syntax: "raw",
    judge(step, { operands: [count, extra] }) {
      const { inLoop, calls } = step.context;
      const leavesLoop = jump === "break" || jump === "continue";
      const unusual = extra ?? (leavesLoop && count?.text !== "1" ? count : undefined);
      if (unusual) step.flag("unknown-option", unusual);
      // Where the builtin does not apply, bash only warns and carries on.
      if (leavesLoop ? inLoop : jump === "exit" || calls.length > 0) step.update({ jump });
    },
  };
}

function settingIf(changes: (call: Call) => boolean): (step: Step, call: Call) => void {
  return (step, call) => {
    if (changes(call)) step.flag("shell-setting", call.program);
  };
}

function set(step: Step, { args }: Call): void {
  const words = args.values();
  for (const word of words) {
    if (word.text === "--" || !/^[-+]/.test(word.text)) {
      if (!isKnown(word.text.charAt(0))) step.flag("shell-setting", word);
      const given = [...(word.text === "--" ? [] : [word]), ...words].map(({ text }) => text);
      step.update({ parameters: [step.shell.parameters[0] ?? "", ...given] });
      return;
    }
    const name = word.text.endsWith("o") ? words.next().value : undefined;
    const harmless =
      /^[-+](?=.)[euxvCE]*o?$/.test(word.text) && (!name || HARMLESS_SETTING.test(name.text));
    if (!harmless) step.flag("shell-setting", word, `set ${word.text}`);
  }
}
