import { basename, dirname } from "node:path/posix";
import { locate, locateToChange } from "../../effects/locate.ts";
import { read } from "../../effects/reading.ts";
import { write } from "../../effects/writing.ts";
import { child } from "../../files/paths.ts";
import type { Field, Step } from "../../state/step.ts";
import { isKnown } from "../../text/unknown.ts";
import type { Programs } from "../definition/program.ts";

export const output: Programs = {
  tee: {
    summary: "Passes its input on, and also saves it in files.",
    strict: true,
    flags: "-a --append -i --ignore-interrupts -p",
    judge(step, call) {
      const { input } = step.context;
      for (const file of call.operands) {
        const effect = write(step, file, call.has("-a --append") ? "append" : "overwrite");
        if (effect && input !== undefined && isKnown(input)) effect.content = input;
      }
      step.update({ output: input });
    },
    examples: {
      run: ["ls | tee --app notes.txt"],
      ask: ["ls | tee a notes.txt"],
      refuse: ["ls | tee ../a"],
    },
  },
  truncate: {
    summary: "Shrinks or grows a file to a given size.",
    strict: true,
    operands: "write",
    flags: "-c --no-create -o --io-blocks",
    options: { text: "-s --size", read: "-r --reference" },
    examples: { run: ["truncate -s 1K new.bin"], ask: ["truncate --size=0 notes.txt"] },
  },
  dd: {
    summary: "Copies bytes from if= to of=.",
    syntax: "raw",
    judge(step, call) {
      for (const word of call.operands) {
        const value = { ...word, text: word.text.slice(3) };
        if (word.text.startsWith("if=")) read(step, value);
        else if (word.text.startsWith("of=")) write(step, value);
        else if (!isKnown(word.text)) step.flag("unknown-option", word);
      }
    },
    examples: {
      run: ["dd if=/dev/zero of=blank bs=1K count=1"],
      ask: ["dd if=data.csv of=notes.txt"],
      refuse: ["dd if=/dev/sda", "dd of=~/../x"],
    },
  },
  split: {
    summary: "Cuts a file into pieces.",
    strict: true,
    operands: ["read", "text"],
    flags: "-d -x -e --elide-empty-files -u --unbuffered --verbose",
    options: {
      text: "-a --suffix-length --additional-suffix -b --bytes -C --line-bytes -l --lines -n --number -t --separator --numeric-suffixes? --hex-suffixes?",
      code: "--filter",
    },
    judge: (step, call) => writeSeries(step, call.operands[1] ?? call.implied("x")),
    examples: {
      run: ["split -l 2 data.csv part-"],
      ask: ["split data.csv note", "split --filter=sh data.csv"],
      refuse: ["split data.csv /tmp/part", "split data.csv private/"],
    },
  },
  csplit: {
    summary: "Cuts a file into pieces at lines that match a pattern.",
    strict: true,
    operands: ["read", "text"],
    flags: "-k --keep-files -s -q --quiet --silent -z --elide-empty-files --suppress-matched",
    options: { text: "-f --prefix -n --digits" },
    judge: (step, call) => writeSeries(step, call.value("-f --prefix") ?? call.implied("xx")),
    examples: { run: ["csplit app.log /ERROR/"], refuse: ["csplit -f ../x app.log 2"] },
  },
  mkfifo: {
    summary: "Creates a named pipe.",
    rule: "special-file",
    operands: "write",
    options: { text: "-m --mode" },
    examples: { ask: ["mkfifo pipe"], refuse: ["mkfifo /tmp/pipe"] },
  },
  mktemp: {
    summary: "Creates a file or folder with a random name, by default in /tmp.",
    rule: "special-file",
    options: { text: "-p --tmpdir? --suffix" },
    judge(step, call) {
      const [template] = call.operands;
      const inTmp = !template || call.has("-t --tmpdir");
      const directory = call.value("-p --tmpdir") ?? (inTmp ? call.implied("/tmp") : template);
      locateToChange(step, directory, "file");
    },
    examples: { ask: ["mktemp draft.XXX", "mktemp -p src"], refuse: ["mktemp -d"] },
  },
};

/** Writes files whose names begin with `prefix`. Any that has such a name now may be replaced. */
function writeSeries(step: Step, prefix: Field): void {
  const sample = { ...prefix, text: `${prefix.text}*` };
  const path = locateToChange(step, sample, "name");
  const directory = locate(step, { ...prefix, text: dirname(sample.text) });
  if (path === undefined || directory === undefined) return;
  const start = basename(path).slice(0, -1);
  for (const name of step.shell.tree.list(directory)) {
    if (name.startsWith(start)) write(step, { ...prefix, text: child(directory, name) });
  }
  step.record({ kind: "create", path: child(directory, start) }).prefix = true;
  step.changeFiles((tree) => tree.with(path, { kind: "file", populated: true, doubtful: true }));
}
