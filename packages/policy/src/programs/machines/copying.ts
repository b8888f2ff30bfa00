import { basename } from "node:path/posix";
import { locateToChange } from "../../effects/locate.ts";
import { read, settingsText } from "../../effects/reading.ts";
import { pairUp } from "../../effects/transfer.ts";
import { execute, remove, write } from "../../effects/writing.ts";
import { expandGlob } from "../../expansion/glob.ts";
import { child } from "../../files/paths.ts";
import { parseLocation } from "../../machines/addresses.ts";
import { changeOver, connect } from "../../machines/connecting.ts";
import { send } from "../../machines/sending.ts";
import { logIn, type SshOptions } from "../../machines/ssh-login.ts";
import { type Login, visit } from "../../machines/visiting.ts";
import type { Field, Step } from "../../state/step.ts";
import { hasWildcard } from "../../text/pattern.ts";
import { within } from "../builtins/directories.ts";
import type { Call } from "../definition/options.ts";
import type { MachinePrograms } from "../definition/program.ts";
import { optionsOfCommand, sshOptions } from "./ssh.ts";

export const copying: MachinePrograms = {
  scp: {
    strict: true,
    syntax: "ordered",
    flags: "-3 -4 -6 -B -C -O -p -q -r -v",
    options: { text: "-c -F -i -J -l -o -P -X -S -D" },
    triggers: { "unknown-host": "-S -D" },
    judge: (step, call) => copy(step, call, sshOptions(call), call.has("-r")),
    examples: {
      run: ["scp server:/etc/hostname .", "scp server:a.txt src/b.txt"],
      ask: [
        "scp notes.txt server:",
        "scp server:notes.txt .",
        "scp -r server:logs .",
        "scp 'server:*.txt' src",
      ],
      refuse: [
        "scp notes.txt other:",
        "scp -r . server:",
        "scp server:a /tmp",
        "scp -S ./x server:a .",
      ],
    },
  },
  rsync: {
    rule: "hidden-code",
    options: {
      text: "-e --rsh --rsync-path --exclude --include -f --filter --port --timeout --chmod --chown --bwlimit --max-size --min-size --suffix --info -B -M",
      list: "--files-from --exclude-from --include-from",
      maybe:
        "--link-dest --copy-dest --compare-dest --backup-dir --partial-dir -T --temp-dir --password-file",
      write: "--log-file --write-batch --only-write-batch",
    },
    flags: "--backup --partial --remove-source-files",
    triggers: { listens: "--daemon" },
    judge: rsync,
    examples: {
      ask: ["rsync -av src/ server:src/", "rsync -e 'ssh -p 22' server:a .", "rsync -a src/ copy/"],
      refuse: [
        "rsync -a ./ server:all",
        "rsync -e ./tunnel src server:",
        "rsync rsync://other/a .",
      ],
    },
  },
  sftp: {
    strict: true,
    syntax: "ordered",
    flags: "-4 -6 -a -C -f -N -p -q -r -v",
    options: { text: "-B -c -F -i -J -l -o -P -R -X -S -D -s -b" },
    triggers: { "unknown-host": "-S -D -s" },
    judge: sftp,
    examples: {
      ask: ["sftp server", "sftp server <<< 'put notes.txt'"],
      refuse: ["sftp other", "sftp -b - server <<< 'put private/answers.txt'"],
    },
  },
};

/** A path, and the login that leads to it if it is not here. */
interface End {
  readonly path: Field;
  readonly login?: Login;
}

function endOf(step: Step, word: Field, options: SshOptions): End | undefined {
  const address = parseLocation(word.text);
  if (address === "local") return { path: word };
  if (address === "unclear") {
    step.flag("unknown-host", word);
    return undefined;
  }
  // An rsync daemon is reached without ssh.
  const isDaemon = address.scheme === "rsync" || address.path.startsWith(":");
  if (isDaemon) changeOver(step, word, connect(step, { ...word, text: address.host }));
  const login = logIn(step, word, address, options);
  if (!login) return undefined;
  const text =
    (address.scheme ? address.path.slice(1) : address.path).replace(/^~(?:\/|$)/, "") || ".";
  // The other machine's shell may be given the path.
  if (/[$`;&|<>\n]/.test(text)) {
    visit(step, login, (there) => {
      execute(there, word);
      there.spawnShell({ ...word, text: `echo ${text}` });
    });
  }
  return { path: { ...word, text }, login };
}

function at(step: Step, { login }: End, work: (there: Step) => void): void {
  if (login) visit(step, login, work);
  else work(step);
}

/** Copies every operand to the last, and gives the sources. */
function copy(step: Step, call: Call, options: SshOptions, recursive: boolean): End[] {
  const ends = call.operands.map((word) => endOf(step, word, options));
  const target = ends.length > 1 ? ends.pop() : undefined;
  const sources = ends.filter((end) => end !== undefined);
  for (const source of sources) {
    const leaves = source.login?.machine !== target?.login?.machine;
    at(step, source, (there) => (leaves ? send : read)(there, source.path));
  }
  if (!target) return sources;

  const paths = sources.map(({ path }) => path);
  const isMany = recursive || sources.some(({ login, path }) => login && hasWildcard(path.text));
  at(step, target, (there) => {
    if (isMany) return fill(there, target.path, sources);
    // A companion's files cannot be inspected, so only the way the path is written shows a folder.
    const isFolder = there.analysis.visit && /(?:^\.|\/)$/.test(target.path.text);
    const place = { into: isFolder ? target.path : undefined, exactName: false };
    for (const { to } of pairUp(there, isFolder ? paths : [...paths, target.path], place))
      write(there, to);
  });
  return sources;
}

/** Files whose names are not known arrive in a folder. */
function fill(step: Step, folder: Field, sources: readonly End[]): void {
  for (const { path, login } of sources) {
    const isOneName = !hasWildcard(path.text) && !/(?:^\.|\/\.?)$/.test(path.text);
    const reached = isOneName ? child(folder.text, basename(path.text)) : folder.text;
    locateToChange(step, { ...folder, text: reached }, "file", isOneName);
    if (!step.analysis.visit) step.flag("download", path, login?.machine.name ?? path.text);
  }
  step.record({ kind: "unpack", path: locateToChange(step, folder, "file") });
}

function rsync(step: Step, call: Call): void {
  const variable = step.shell.variables.get("RSYNC_RSH")?.items[0];
  const command = call.value("-e --rsh") ?? (variable ? call.implied(variable) : undefined);
  const options = optionsOfCommand(step, command);
  const sources = copy(step, call, options, true);
  for (const source of call.has("--remove-source-files") ? sources : []) {
    at(step, source, (there) => remove(there, source.path));
  }
  for (const program of call.values("--rsync-path")) {
    for (const word of call.operands) {
      const login = endOf(step, word, options)?.login;
      if (login) visit(step, login, (there) => there.spawnShell(program));
    }
  }
}

function sftp(step: Step, call: Call): void {
  const [word] = call.operands;
  if (!word) return;
  const text = word.text.includes(":") ? word.text : `${word.text}:`;
  const end = endOf(step, { ...word, text }, sshOptions(call));
  if (!end?.login) return;
  // sftp downloads the file if one is named, and otherwise reads commands.
  visit(step, end.login, (there) => execute(there, call.program));
  execute(step, call.program);
  const batch = call.value("-b");
  const isFile = batch !== undefined && batch.text !== "-";
  const script = isFile && read(step, batch) ? settingsText(step, batch.text) : step.context.input;
  if (
    script === undefined &&
    step.analysis.bounds.hasGuards &&
    (batch || step.context.concurrent)
  ) {
    step.flag("unguarded", call.program);
  }
  const outer = step.shell;
  for (const line of script?.split("\n") ?? [])
    judgeSftpLine(step, call.implied(line.replace(/^[\s@-]*/, "")));
  step.shell = { ...outer, tree: step.shell.tree };
}

/** A line of an sftp script, as far as it concerns this machine. */
function judgeSftpLine(step: Step, line: Field): void {
  const [verb = "", ...words] = line.text.replace(/["'\\]/g, "").split(/\s+/);
  const [first = ""] = words.filter((word) => !word.startsWith("-"));
  const path = { ...line, text: first };
  if (line.text.startsWith("!")) step.spawnShell({ ...line, text: line.text.slice(1) });
  else if (/^lcd$/i.test(verb)) step.shell = within(step, path);
  else if (/^(?:m|re)?put$/i.test(verb)) {
    for (const text of expandGlob(step, path)) send(step, { ...path, text });
  }
}
