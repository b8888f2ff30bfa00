import { evaluateText } from "../../expansion/arithmetic.ts";
import { assign, withVariable } from "../../expansion/variables.ts";
import type { Field, Step } from "../../state/step.ts";
import { ANY, isKnown, MANY, NUMBER } from "../../text/unknown.ts";
import type { Call } from "../definition/options.ts";
import type { Program, Programs } from "../definition/program.ts";

const DECLARES = {
  changesShell: true,
  strict: true,
  syntax: "ordered",
  flags: "-a -A -i -l -u -r -x -g -p -F",
  judge: declare,
} satisfies Partial<Program>;

export const declarations: Programs = {
  export: {
    ...DECLARES,
    summary: "Sets a variable, and passes it on to the programs that the shell starts.",
    examples: { run: ["export NAME=Ada", "export -p"], ask: ["export PATH=.", "export -f ls"] },
  },
  declare: {
    ...DECLARES,
    summary: "Sets a variable and its attributes, or shows them.",
    aliases: "typeset",
    examples: {
      run: ["declare -i n=5", "declare -a list=(notes.txt); cat $list", "declare -p PATH"],
      ask: ["declare -n ref=PATH", "declare -i n='a[$(rm x)]'", "declare -a 'a=($(rm x))'"],
    },
  },
  local: {
    ...DECLARES,
    summary: "Sets a variable that lasts only as long as the function.",
    examples: { run: ['f() { local p=/etc; }; p=src; f; ls "$p"'] },
  },
  readonly: {
    ...DECLARES,
    summary: "Sets a variable that cannot be changed afterwards.",
    examples: { run: ["readonly N=3"], ask: ["readonly f=/etc/passwd; f=notes.txt; cat $f"] },
  },
  unset: {
    summary: "Removes a variable or a function.",
    changesShell: true,
    strict: true,
    syntax: "ordered",
    flags: "-v",
    judge(step, call) {
      for (const name of call.operands) {
        // These can uncover another variable or a program of the same name.
        const uncovers = step.shell.functions.has(name.text) || step.context.calls.length > 0;
        if (uncovers) step.flag("shell-setting", call.program);
        assign(step, name, []);
      }
    },
    examples: { run: ["unset name"], ask: ["unset PATH"], refuse: ["unset d; cat $d/etc/passwd"] },
  },
  read: {
    summary: "Reads a line of input into variables.",
    changesShell: true,
    syntax: "ordered",
    options: { text: "-a -d -i -n -N -p -t -u" },
    judge(step, call) {
      for (const name of call.values("-a")) assign(step, name, [MANY]);
      const names = call.operands.length > 0 ? call.operands : [call.implied("REPLY")];
      for (const name of names) assign(step, name, [ANY]);
    },
    examples: { run: ["IFS=, read -r a b < data.csv"], ask: ["read PATH", "read 'a[$(rm x)]'"] },
  },
  mapfile: {
    summary: "Reads lines of input into an array.",
    aliases: "readarray",
    changesShell: true,
    syntax: "ordered",
    options: { text: "-d -n -O -s -u -c", code: "-C" },
    judge: (step, call) => assign(step, call.operands[0] ?? call.implied("MAPFILE"), [MANY]),
    examples: { run: ["mapfile -t lines < notes.txt"], ask: ["mapfile -C ./x -c 1 < notes.txt"] },
  },
  getopts: {
    summary: "Reads a script's next option.",
    changesShell: true,
    syntax: "raw",
    judge(step, call) {
      for (const name of [...call.operands.slice(1, 2), call.implied("OPTARG")]) {
        assign(step, name, [ANY]);
      }
    },
    examples: { run: ["getopts ab: option -a"] },
  },
  let: {
    summary: "Does arithmetic on variables.",
    changesShell: true,
    syntax: "raw",
    judge(step, call) {
      for (const expression of call.operands) evaluateText(step, expression);
    },
    examples: { run: ["let n=2+3"], ask: ["let 'a[$(rm x)]'"] },
  },
  wait: {
    summary: "Waits for background jobs to end.",
    changesShell: true,
    options: { text: "-p" },
    judge(step, call) {
      for (const name of call.values("-p")) assign(step, name, [NUMBER]);
    },
    examples: { run: ["wait"] },
  },
};

function declare(step: Step, call: Call): void {
  const builtin = call.program.text;
  const inFunction = step.context.calls.length > 0;
  const isLocal = inFunction && /^(?:local|declare|typeset)$/.test(builtin) && !call.has("-g");
  // Many of these uses fail or only print, and leave the variable as it was.
  const mayNotAssign =
    call.has("-p -F -g -A") ||
    (builtin === "local" && !inFunction) ||
    (/^(?:export|readonly)$/.test(builtin) && call.options.length > 0);
  const exported = builtin === "export" || call.has("-x");

  for (const word of call.operands) {
    const [, text = word.text, plus, value] =
      /^(\w+(?:\[.*?\])?)(\+?)=(.*)$/s.exec(word.text) ?? [];
    const name = { ...word, text };
    const old = step.shell.variables.get(text);
    if (word.text.startsWith("+") || !isKnown(text)) step.flag("unknown-option", word);
    if (value !== undefined && isParsedAgain(call, value, old?.items))
      step.flag("hidden-code", word);
    if (isLocal && !step.shell.shadowed.has(text)) {
      step.update({ shadowed: new Map(step.shell.shadowed).set(text, old) });
    }

    if (call.has("-i")) step.analysis.attributes.set(text, "integer");
    else if (call.has("-l -u -A")) restrict(step, name);
    const items = word.items ?? (value === undefined ? undefined : [(plus ? ANY : "") + value]);
    if (items) {
      const rest = word.items || isLocal ? [] : (old?.items.slice(1) ?? []);
      assign(step, name, mayNotAssign ? [MANY] : [...items, ...rest], exported);
    } else if (isLocal) assign(step, name, old ? [ANY] : []);
    else if (text.includes("[")) assign(step, name, [ANY]);
    else if (old && exported && !mayNotAssign) {
      step.shell = withVariable(step.shell, text, { ...old, exported });
    }
    if (builtin === "readonly" || call.has("-r")) restrict(step, name);
  }
}

function restrict({ analysis }: Step, name: Field): void {
  if (!analysis.attributes.has(name.text)) analysis.attributes.set(name.text, "other");
}

/** Bash reads a quoted `(…)` that is given to an array as code. */
function isParsedAgain(call: Call, value: string, old: readonly string[] = []): boolean {
  const mayBeArray = call.has("-a -A") || old.length > 1 || old.includes(MANY);
  return value.startsWith("(")
    ? /[$`<>[]/.test(value) || mayBeArray
    : mayBeArray && value.startsWith(ANY);
}
