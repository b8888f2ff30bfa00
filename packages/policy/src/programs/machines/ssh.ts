import { isUrl, parseLogin, parseUrl } from "../../machines/addresses.ts";
import { changeOver } from "../../machines/connecting.ts";
import { sendInput } from "../../machines/sending.ts";
import { parseSetting, type SshSetting } from "../../machines/ssh-config.ts";
import { logIn, type SshOptions } from "../../machines/ssh-login.ts";
import { type Login, visit } from "../../machines/visiting.ts";
import type { Field, Step } from "../../state/step.ts";
import { programName } from "../../syntax/program-name.ts";
import { isKnown } from "../../text/unknown.ts";
import { Call } from "../definition/options.ts";
import type { MachineProgram, MachinePrograms } from "../definition/program.ts";

/** The options that are short for a setting. */
const SETTINGS: Readonly<Record<string, string>> = {
  "-J": "proxyjump",
  "-i": "identityfile",
  "-L": "localforward",
  "-R": "remoteforward",
  "-D": "dynamicforward",
  "-W": "stdioforward",
  "-w": "tunneldevice",
  "-S": "controlpath",
  "-l": "user",
};

const SSH: MachineProgram = {
  strict: true,
  syntax: "ordered",
  flags: "-4 -6 -a -C -G -k -N -n -q -T -t -V -v -x",
  options: {
    text: "-B -b -c -D -e -F -i -J -L -l -m -o -p -Q -R -S -W -w",
    append: "-E",
    code: "-I -O",
  },
  triggers: { background: "-f" },
  prepare: optionsFirst,
  judge: sshCommand,
  examples: {
    run: ["ssh server ls /etc", "ssh -p 22 student@server -q 'ps -ef | grep nginx'", "ssh -V"],
    ask: ["ssh server", "ssh server touch new", "ssh -fNL 8080:localhost:80 server"],
    refuse: ["ssh example.com", "ssh server rm -rf old", "ssh -D 1080 server"],
  },
};

export const ssh: MachinePrograms = {
  ssh: SSH,
  "ssh-copy-id": {
    strict: true,
    flags: "-f -n",
    options: { text: "-p -o -F -i" },
    judge(step, call) {
      for (const word of call.operands) {
        changeOver(step, word, logInAt(step, word, sshOptions(call))?.machine);
      }
    },
    examples: { ask: ["ssh-copy-id server"], refuse: ["ssh-copy-id -i private/key server"] },
  },
};

/** Reads ssh's options. For scp and the like, `names` lists those that are passed on to ssh. */
export function sshOptions(call: Call, names = "-o -J -i"): SshOptions {
  const settings = call.find(names).flatMap(({ name, value }): SshSetting[] => {
    if (!value) return [];
    return [name === "-o" ? parseSetting(value.text) : [SETTINGS[name] ?? name, value.text]];
  });
  return { settings, configFile: call.value("-F") };
}

const ALL_SETTINGS = ["-o", ...Object.keys(SETTINGS)].join(" ");

/** The options in the command that rsync or git is told to connect with. It must be plain ssh. */
export function optionsOfCommand(step: Step, command: Field | undefined): SshOptions {
  if (!command) return { settings: [] };
  const [program, ...args] = command.text
    .trim()
    .split(/\s+/)
    .map((text) => ({ ...command, text }));
  const call = program && new Call(SSH, program, args);
  const isPlain = isKnown(command.text) && !/['"\\$`;&|<>(){}*?]/.test(command.text);
  if (!call || !isPlain || programName(program.text) !== "ssh" || call.operands.length > 0) {
    step.flag("unknown-host", command);
    return { settings: [] };
  }
  return sshOptions(call, ALL_SETTINGS);
}

function logInAt(step: Step, word: Field, options: SshOptions): Login | undefined {
  const address = isUrl(word.text) ? parseUrl(word.text) : parseLogin(word.text);
  if (!address) step.flag("unknown-host", word);
  return address && logIn(step, word, address, options);
}

/** ssh looks for options again after the host. */
function optionsFirst(args: readonly Field[]): readonly Field[] {
  const split = (words: readonly Field[]): [Field[], Field[]] => {
    const [first] = words;
    const operands = first ? new Call(SSH, first, words).operands : [];
    return [words.slice(0, words.length - operands.length), operands];
  };
  const [before, [host, ...rest]] = split(args);
  if (!host || before.at(-1)?.text === "--") return args;
  const [after, command] = split(rest);
  return [...before, ...after, host, ...command];
}

function sshCommand(step: Step, call: Call): void {
  const [destination, ...words] = call.operands;
  const login = destination && logInAt(step, destination, sshOptions(call, ALL_SETTINGS));
  const [first] = words;
  if (!login || (!first && call.has("-N -W -G"))) return;
  const changes = visit(step, login, (there) => {
    if (!first) return there.spawn([call.implied("bash")]);
    // The words reach the other machine as one line, and its shell takes that apart again.
    const text = words.map((word) => word.text).join(" ");
    const span = { start: first.span.start, end: words.at(-1)?.span.end ?? first.span.end };
    there.spawnShell({ text, span }, ["bash"], step.context.input);
  });
  if (changes && (step.context.concurrent || step.shell.descriptors.has("0")))
    sendInput(step, login.word);
}
