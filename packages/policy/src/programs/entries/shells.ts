import { mention, read } from "../../effects/reading.ts";
import { execute } from "../../effects/writing.ts";
import type { Step } from "../../state/step.ts";
import { isKnown } from "../../text/unknown.ts";
import type { Call } from "../definition/options.ts";
import type { Program, Programs } from "../definition/program.ts";

/** Syntax that `sh` reads otherwise than bash: there, `[[ a > b ]]` overwrites `b`. */
const BASH_ONLY =
  /\[\[|(?<!\$)\(\(|&>|\$['"[]|\{[^\s{}]*(?:,|\.\.)|\+=|\[\^|~[-+]|\b(?:declare|typeset|let|pushd|popd|function|time|builtin)\b/;

const SHELL = {
  strict: true,
  syntax: "ordered",
  flags: "-c -e -u -x -v -n -s --norc --noprofile",
  options: { text: "-o", code: "--rcfile --init-file" },
  judge: shell,
} satisfies Partial<Program>;

export const shells: Programs = {
  bash: {
    ...SHELL,
    summary: "The shell: runs a script, or the commands given with -c.",
    examples: {
      run: ["bash -c 'ls | wc -l'", "bash -ec 'cat \"$1\"' _ notes.txt", "bash -n cart.py"],
      ask: ["bash run.sh", "bash -lc ls", "echo ls | bash", "d=src; bash -c 'ls $d/etc'"],
      refuse: ["bash -c 'cat $0' /etc/passwd", "bash /opt/x.sh", "bash <<< 'sudo ls'"],
    },
  },
  sh: {
    ...SHELL,
    summary: "A smaller shell than bash.",
    aliases: "dash",
    examples: { run: ["sh -c 'echo hi'"], ask: ["sh -c '[[ a > notes.txt ]]'"] },
  },
  zsh: {
    ...SHELL,
    summary: "Another shell, whose language differs from bash's.",
    aliases: "ksh fish csh tcsh ash rbash",
    rule: "hidden-code",
    examples: { ask: ["zsh -c ls"], refuse: ["zsh -c 'rm -rf src'"] },
  },
  source: {
    summary: "Runs a script in the current shell.",
    aliases: ".",
    syntax: "ordered",
    operands: ["code", "maybe"],
    examples: { ask: ["source env.sh", ". ./env.sh"], refuse: [". /etc/profile"] },
  },
  eval: {
    summary: "Runs its arguments as a command line.",
    changesShell: true,
    syntax: "raw",
    rule: "hidden-code",
    judge(step, call) {
      const text = call.args.map((word) => word.text).join(" ");
      const span = step.invocation?.span ?? call.program.span;
      if (isKnown(text)) step.outcomes = step.interpret({ text, span }, step.shell);
      else step.spawnShell({ text, span });
    },
    examples: { ask: ["eval ls", 'eval "$x"'], refuse: ["eval 'rm -rf src'"] },
  },
  trap: {
    summary: "Sets a command to run when a signal comes or the shell ends.",
    changesShell: true,
    syntax: "ordered",
    judge(step, call) {
      const [action] = call.operands;
      if (!action || call.has("-p -l") || /^-?$/.test(action.text)) return;
      execute(step, call.program);
      step.spawnShell(action);
    },
    examples: {
      run: ["trap -l"],
      ask: ["trap 'echo bye' EXIT"],
      refuse: ["trap 'rm -rf src' EXIT"],
    },
  },
};

function shell(step: Step, call: Call): void {
  const [script, ...rest] = call.operands;
  const plainShell = call.program.text !== "bash";
  step.context = { ...step.context, plainShell };
  for (const setting of call.values("-o")) {
    if (!/^(?:pipefail|errexit|nounset|xtrace)$/.test(setting.text))
      step.flag("shell-setting", setting);
  }
  if (script && /^(?:\+|-$)/.test(script.text)) {
    execute(step, call.program);
    for (const word of rest) mention(step, word);
  } else if (call.has("-c")) {
    if (!script) return;
    if (plainShell && BASH_ONLY.test(script.text)) execute(step, call.program);
    step.spawnShell(script, rest.length > 0 ? rest.map(({ text }) => text) : [call.program.text]);
  } else {
    if (!call.has("-n")) execute(step, script ?? call.program);
    if (script) read(step, script);
    for (const word of rest) mention(step, word);
    const { input } = step.context;
    if (!script && input !== undefined) step.spawnShell(call.implied(input));
  }
}
