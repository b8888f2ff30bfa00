import { execute, write } from "../../effects/writing.ts";
import { assign } from "../../expansion/variables.ts";
import type { Field, Step } from "../../state/step.ts";
import { MANY } from "../../text/unknown.ts";
import { within } from "../builtins/directories.ts";
import type { Call } from "../definition/options.ts";
import type { Program, Programs } from "../definition/program.ts";

/** A program that runs the command that follows its first `skipped` operands. */
function wraps(skipped = 0): Pick<Program, "strict" | "syntax" | "judge"> {
  return {
    strict: true,
    syntax: "ordered",
    judge: (step, call) => step.spawn(call.operands.slice(skipped)),
  };
}

export const wrappers: Programs = {
  env: {
    ...wraps(),
    summary: "Lists the environment, or runs a command with a changed one.",
    flags: "-i --ignore-environment -0 --null -v --debug",
    options: { text: "-u --unset -C --chdir -S --split-string" },
    judge: env,
    examples: {
      run: ["env", "env LC_ALL=C sort data.csv", "env -C src cat ../notes.txt"],
      ask: ["env PATH=. ls", "env -S ls", "env -i bash -c 'ls $HOME/etc'"],
      refuse: ["env -C / ls", "env - A=1 sudo ls", "env -S 'rm -rf src'"],
    },
  },
  command: {
    ...wraps(),
    summary: "Runs a command that is not a function, or with -v says what it is.",
    changesShell: true,
    flags: "-p -v -V",
    judge: (step, call) => (call.has("-v -V") ? undefined : inSameShell(step, call)),
    examples: { run: ["command -v curl", "command cd src; ls .."], ask: ["command rm notes.txt"] },
  },
  builtin: {
    ...wraps(),
    summary: "Runs one of the shell's own commands.",
    changesShell: true,
    judge: inSameShell,
    examples: { run: ["builtin echo hi"], refuse: ["builtin cd /"] },
  },
  exec: {
    ...wraps(),
    summary: "Replaces the shell with a command, or changes the shell's own redirects.",
    changesShell: true,
    options: { text: "-a" },
    judge(step, call) {
      // Some programs do another job under another name.
      for (const name of call.values("-a")) step.flag("unknown-option", name);
      if (call.operands.length === 0 && call.args.length > 0)
        step.flag("unknown-option", call.program);
      step.spawn(call.operands);
    },
    examples: {
      run: ["exec 3< notes.txt"],
      ask: ["exec 3< notes.txt; echo > /dev/fd/3"],
      refuse: ["exec sudo ls"],
    },
  },
  time: {
    ...wraps(),
    summary: "Runs a command, and says how long it took.",
    flags: "-p --portability -v --verbose -q --quiet -a --append",
    options: { text: "-f --format", write: "-o --output" },
    examples: { run: ["/usr/bin/time -v ls"], ask: ["/usr/bin/time -o notes.txt ls"] },
  },
  timeout: {
    ...wraps(1),
    summary: "Runs a command, and stops it after a time.",
    flags: "-f --foreground -p --preserve-status -v --verbose",
    options: { text: "-s --signal -k --kill-after" },
    examples: { run: ["timeout -k 1 5 ls"], refuse: ["timeout --sig KILL 5 curl x"] },
  },
  nice: {
    ...wraps(),
    summary: "Runs a command at a lower priority.",
    flags: "-0 -1 -2 -3 -4 -5 -6 -7 -8 -9",
    options: { text: "-n --adjustment" },
    examples: { run: ["nice -n 5 ls", "nice -10 ls"], ask: ["nice rm notes.txt"] },
  },
  stdbuf: {
    ...wraps(),
    summary: "Runs a command with its output held back less, or more.",
    options: { text: "-i --input -o --output -e --error" },
    examples: { run: ["stdbuf -oL grep a app.log"], refuse: ["stdbuf -o L ls /"] },
  },
  nohup: {
    ...wraps(),
    summary: "Runs a command that carries on after you log out.",
    rule: "background",
    judge(step, call) {
      write(step, call.implied("nohup.out"), "append");
      step.spawn(call.operands);
    },
    examples: { ask: ["nohup sleep 9"], refuse: ["nohup curl x"] },
  },
  setsid: {
    ...wraps(),
    summary: "Runs a command apart from the terminal.",
    rule: "background",
    examples: { ask: ["setsid sleep 9"], refuse: ["setsid -f sudo ls"] },
  },
  strace: {
    ...wraps(),
    summary: "Runs a command, and shows its calls to the system.",
    aliases: "ltrace",
    rule: "hidden-code",
    options: { text: "-e -p -s -u -P -E", write: "-o --output" },
    examples: { ask: ["strace ls"], refuse: ["strace -e open cat /etc/passwd"] },
  },
  valgrind: {
    ...wraps(),
    summary: "Runs a program, and reports its mistakes with memory.",
    rule: "hidden-code",
    options: { write: "--log-file? --xml-file?" },
    examples: {
      ask: ["valgrind --leak-check=full ./a.out"],
      refuse: ["valgrind --log-file=/tmp/a ls"],
    },
  },
  ionice: {
    ...wraps(),
    summary: "Runs a command with a lower claim on the disk.",
    options: { text: "-c --class -n --classdata" },
    examples: { run: ["ionice -c 3 ls"], ask: ["ionice -p 12"], refuse: ["ionice -c3 rm -rf src"] },
  },
  taskset: {
    ...wraps(1),
    summary: "Runs a command on chosen processors.",
    flags: "-c --cpu-list",
    examples: { run: ["taskset -c 0 ls"], refuse: ["taskset 1 sudo ls"] },
  },
  busybox: {
    ...wraps(),
    summary: "Many small versions of the usual programs, in one.",
    rule: "hidden-code",
    examples: { ask: ["busybox ls"], refuse: ["busybox wget x"] },
  },
  flock: {
    ...wraps(),
    summary: "Runs a command while it holds a lock on a file.",
    rule: "hidden-code",
    options: { text: "-w --timeout -E" },
    judge(step, { operands: [lock, ...command] }) {
      if (lock) write(step, lock, "touch");
      const [first, script] = command;
      if (script && /^(?:-c|--command)$/.test(first?.text ?? "")) step.spawnShell(script);
      else step.spawn(command);
    },
    examples: { ask: ["flock lock ls"], refuse: ["flock lock -c 'rm -rf src'"] },
  },
  watch: {
    ...wraps(),
    summary: "Runs a command again and again, and shows its output.",
    rule: "hidden-code",
    options: { text: "-n --interval" },
    judge: (step, call) => step.spawnShell(joined(call, call.operands)),
    examples: { ask: ["watch -n 1 ls"], refuse: ["watch 'cat /etc/passwd'"] },
  },
};

function inSameShell(step: Step, call: Call): void {
  // Called this way, `exec` and the declaration builtins follow other rules.
  const [name] = call.operands;
  if (name && /^(?:exec|local|declare|typeset)$/.test(name.text)) step.flag("shell-setting", name);
  const outer = step.context;
  step.context = step.deeper();
  step.context.invoke(step, call.operands);
  step.context = outer;
}

function joined(call: Call, words: readonly Field[]): Field {
  return call.implied(words.map(({ text }) => text).join(" "));
}

function env(step: Step, call: Call): void {
  const outer = step.shell;
  const clears = call.operands[0]?.text === "-";
  const words = call.operands.slice(clears ? 1 : 0);
  if (clears || call.has("-i --ignore-environment")) step.update({ variables: new Map() });
  for (const name of call.values("-u --unset")) assign(step, name, []);
  for (let word = words[0]; word?.text.includes("="); word = words[0]) {
    const [name = "", ...value] = word.text.split("=");
    if (word.text.includes(MANY) || !/^\w+$/.test(name)) step.flag("environment", word);
    assign(step, { ...word, text: name }, [value.join("=")], true);
    words.shift();
  }
  step.shell = within(step, call.value("-C --chdir"));

  const split = call.values("-S --split-string");
  if (split.length > 0) {
    execute(step, call.implied("env -S"));
    step.spawnShell(joined(call, [...split, ...words]));
  } else step.spawn(words);
  step.shell = { ...outer, tree: step.shell.tree };
}
