import { basename, dirname } from "node:path/posix";
import { locate } from "../../effects/locate.ts";
import { readThroughLinks } from "../../effects/reading.ts";
import { copy, link, move, pairUp, type Transfer } from "../../effects/transfer.ts";
import { makeDirectory, remove, write } from "../../effects/writing.ts";
import type { Step } from "../../state/step.ts";
import type { Call } from "../definition/options.ts";
import type { Programs } from "../definition/program.ts";

const TARGET = "-t --target-directory";
const RECURSIVE = "-r -R --recursive";
const TRANSFER_FLAGS = "-f --force -i --interactive -v --verbose -T --no-target-directory";

export const files: Programs = {
  touch: {
    summary: "Creates an empty file, or updates a file's time.",
    strict: true,
    flags: "-a -m -f -c --no-create",
    options: { text: "-d --date -t --time", read: "-r --reference" },
    judge(step, call) {
      for (const file of call.operands) write(step, file, "touch");
    },
    examples: {
      run: ["touch a b", "touch -d '1/2/2020' notes.txt"],
      refuse: ["touch -r /etc/passwd a"],
    },
  },
  mkdir: {
    summary: "Creates a folder.",
    flags: "-p --parents",
    options: { text: "-m --mode" },
    judge(step, call) {
      for (const path of call.operands) makeDirectory(step, path, call.has("-p --parents"));
    },
    examples: {
      ask: ["mkdir a; cd a; cp ../notes.txt ."],
      refuse: ["mkdir ../a", "mkdir -p private/a"],
    },
  },
  rm: {
    summary: "Deletes files; with -r, folders too.",
    operands: "delete",
    flags: `${RECURSIVE} -f --force`,
    judge(step, call) {
      const span = step.invocation?.span ?? call.program.span;
      if (call.has(RECURSIVE) && call.has("-f --force"))
        step.flag("force-delete", { text: "rm", span });
      if (call.operands.length === 0) step.flag("delete", call.implied("what it is given"));
    },
    examples: {
      ask: ["rm -r src", "rm -- -rf", "rm link-out"],
      refuse: [
        "rm src -R --force",
        "rm -vfr src",
        "rm -r .",
        "rm -r src/..",
        "rm /dev/null",
        "rm -r link-out/",
      ],
    },
  },
  rmdir: {
    summary: "Deletes an empty folder.",
    operands: "delete",
    flags: "-p --parents",
    judge(step, call) {
      for (const path of call.has("-p --parents") ? call.operands : []) {
        for (
          let text = dirname(path.text);
          text.length > 1 || /\w/.test(text);
          text = dirname(text)
        ) {
          remove(step, { ...path, text });
        }
      }
    },
    examples: { ask: ["rmdir docs", "rmdir -p a/b"], refuse: ["rmdir ~"] },
  },
  unlink: {
    summary: "Deletes one file.",
    operands: "delete",
    examples: { ask: ["unlink notes.txt"] },
  },
  shred: {
    summary: "Overwrites a file so that it cannot be recovered.",
    operands: "delete",
    options: { text: "-n --iterations -s --size", read: "--random-source" },
    judge(step, call) {
      for (const file of call.operands) locate(step, file);
    },
    examples: { ask: ["shred -u notes.txt"], refuse: ["shred link-private/answers.txt"] },
  },
  cp: {
    summary: "Copies files; with -r, folders too.",
    strict: true,
    flags: `${TRANSFER_FLAGS} ${RECURSIVE} -a --archive -n --no-clobber -u -p -d -P --no-dereference -L --dereference -H -x --one-file-system -l --link -s --symbolic-link`,
    options: { text: `${TARGET} --preserve? --no-preserve --sparse --reflink? --update?` },
    judge: cp,
    examples: {
      run: [
        "cp notes.txt data.csv docs",
        "cp -t docs notes.txt",
        "cp notes.txt /dev/null",
        "cp -r docs/. src",
      ],
      ask: [
        "cp src/main.py notes.txt",
        "cp /dev/null notes.txt",
        "cp -s notes.txt a",
        "cp -b notes.txt empty.txt",
        "cp -r src lib",
      ],
      refuse: ["cp notes.txt link-out", "cp --target=.. notes.txt", "cp -rL . copy"],
    },
  },
  mv: {
    summary: "Moves or renames files and folders.",
    strict: true,
    flags: `${TRANSFER_FLAGS} -n --no-clobber -u`,
    options: { text: `${TARGET} --update?` },
    judge(step, call) {
      const before = step.shell;
      for (const transfer of transfers(step, call)) move(step, transfer, keepsExisting(call));
      // If the move fails, the old paths still exist.
      const failed = {
        ...before,
        tree: before.tree.or(step.shell.tree),
        status: "failed",
      } as const;
      step.outcomes = [{ ...step.shell, status: "ok" }, failed];
    },
    examples: {
      run: [
        "mv src lib",
        "mv notes.txt docs",
        "mv notes.txt old && echo new > notes.txt",
        "mv -n notes.txt data.csv",
      ],
      ask: [
        "mv notes.txt no/old; echo new > notes.txt",
        "mv -nf notes.txt data.csv",
        "mv src lib && echo > lib/main.py",
      ],
      refuse: ["mv notes.txt /dev/null", "mv . docs", "mv notes.txt link-private"],
    },
  },
  ln: {
    summary: "Makes a link: another name for a file.",
    aliases: "link",
    flags: `${TRANSFER_FLAGS} -s --symbolic -r --relative -n --no-dereference`,
    options: { text: `${TARGET} -S --suffix` },
    judge(step, call) {
      const [only] = call.operands;
      const pairs =
        only && call.operands.length === 1 && !call.has(TARGET)
          ? [{ from: only, to: { ...only, text: basename(only.text) } }]
          : transfers(step, call);
      for (const pair of pairs) {
        const target = call.has("-r --relative") ? locate(step, pair.from) : pair.from.text;
        link(step, pair, call.has("-s --symbolic") ? target : undefined);
      }
      if (pairs.length === 0) step.flag("link", call.program);
    },
    examples: {
      ask: ["ln -s ../notes.txt src/notes", "ln src/main.py"],
      refuse: [
        "ln -s .. up",
        "ln -s . here; cat here/private/answers.txt",
        "ln private/answers.txt a",
      ],
    },
  },
  install: {
    summary: "Copies files and sets their permissions.",
    rule: "hidden-code",
    operands: "maybe",
    options: { text: "-m --mode -o --owner -g --group", maybe: TARGET },
    examples: { ask: ["install -m 755 cart.py cart"], refuse: ["install cart.py /usr/local/bin"] },
  },
};

function transfers(step: Step, call: Call): Transfer[] {
  const exactName = call.has("-T --no-target-directory");
  return pairUp(step, call.operands, { into: call.value(TARGET), exactName });
}

function keepsExisting(call: Call): boolean {
  return call.has("-n --no-clobber") && !call.has("-f --force -i --interactive -u --update");
}

function cp(step: Step, call: Call): void {
  const recursive = call.has(`${RECURSIVE} -a --archive`);
  const keepLinks = recursive || call.has("-d -P --no-dereference");
  for (const transfer of transfers(step, call)) {
    if (recursive && call.has("-L --dereference")) readThroughLinks(step, transfer.from);
    if (call.has("-s --symbolic-link")) link(step, transfer, transfer.from.text);
    else if (call.has("-l --link")) link(step, transfer, undefined);
    else copy(step, transfer, { recursive, keepLinks, keepExisting: keepsExisting(call) });
  }
}
