import { read, walk } from "../../effects/reading.ts";
import { NUMBER } from "../../text/unknown.ts";
import type { Programs } from "../definition/program.ts";

export const listing: Programs = {
  ls: {
    summary: "Lists the files in a folder.",
    aliases: "dir vdir",
    operands: "read",
    here: true,
    flags: "-L --dereference -R --recursive -d --directory",
    options: { text: "-I --ignore --hide -w --width -T --tabsize --time-style --color?" },
    judge(step, call) {
      if (!call.has("-L --dereference") || call.has("-d --directory")) return;
      for (const path of call.operands.length > 0 ? call.operands : [call.implied(".")]) {
        walk(step, path, true, ({ depth }) => depth === 0 || call.has("-R --recursive"));
      }
    },
    examples: {
      run: ["ls -laR", "ls -I private", "ls -L src"],
      refuse: ["ls -RL", "ls -d ~/..", "ls link-out"],
    },
  },
  tree: {
    summary: "Draws a folder and all that it holds.",
    operands: "read",
    here: true,
    strict: true,
    flags:
      "-a -d -f -x -q -N -Q -p -u -g -s -h -D -F -v -t -c -U -r -i -A -S -n -C -X -J --si --du --prune --noreport --dirsfirst --filesfirst --inodes --ignore-case --matchdirs --gitignore",
    options: { text: "-L -P -I --filelimit --timefmt --sort --charset", write: "-o" },
    followsLinks: "-l",
    judge(step, call) {
      // Unlike most programs, tree takes an option's value from the next word even in a bundle.
      for (const { word, value } of call.options) {
        const isBundled =
          value?.span === word.span &&
          /^-\w*[LPIo]\D/.test(word.text) &&
          word.text.endsWith(value.text);
        if (isBundled) step.flag("unknown-option", word);
      }
    },
    examples: {
      run: ["tree -a -L 2 src"],
      ask: ["tree -o notes.txt", "tree -Lo 1 notes.txt", "tree -R"],
      refuse: ["tree -l", "tree /"],
    },
  },
  du: {
    summary: "Shows how much space files take.",
    operands: "read",
    here: true,
    options: {
      text: "-d --max-depth -B --block-size -t --threshold --exclude",
      read: "-X --exclude-from",
      list: "--files0-from",
    },
    followsLinks: "-L --dereference",
    examples: { run: ["du -sh .", "du --exclude=private"], refuse: ["du -L", "du -sh /"] },
  },
  df: {
    summary: "Shows how full the disks are.",
    operands: "read",
    examples: { run: ["df -h", "df -h ."], refuse: ["df /"] },
  },
  stat: {
    summary: "Shows a file's size, owner, permissions and times.",
    operands: "read",
    options: { text: "-c --format --printf" },
    judge(step, call) {
      const isNumber = /^%[shYXZ]$/.test(call.value("-c --format")?.text ?? "");
      if (isNumber && call.options.length === 1) step.update({ output: NUMBER });
    },
    examples: { run: ["stat -c /%n notes.txt"], refuse: ["stat private"] },
  },
  file: {
    summary: "Says what kind of content a file has.",
    operands: "read",
    options: {
      text: "-F --separator -e --exclude -P --parameter",
      list: "-f --files-from -m --magic-file",
    },
    triggers: { "unknown-option": "-C --compile" },
    examples: {
      run: ["file -b notes.txt"],
      ask: ["file -f notes.txt", "file -C"],
      refuse: ["file /bin/ls"],
    },
  },
  realpath: {
    summary: "Prints a file's full path, with links followed.",
    operands: "read",
    options: { read: "--relative-to --relative-base" },
    examples: { run: ["realpath ."], refuse: ["realpath .."] },
  },
  readlink: {
    summary: "Prints where a link points.",
    operands: "read",
    examples: { run: ["readlink -f src"] },
  },
  getfacl: {
    summary: "Shows a file's access list or attributes.",
    aliases: "lsattr",
    operands: "read",
    followsLinks: "-L --logical",
    judge(step, call) {
      if (call.operands.length === 0) read(step, call.implied("."));
      for (const word of call.operands) if (word.text === "-") step.flag("unknown-path", word);
    },
    examples: { run: ["getfacl notes.txt"], refuse: ["lsattr /etc"] },
  },
};
