import { NUMBER } from "../../text/unknown.ts";
import type { Programs } from "../definition/program.ts";

export const viewing: Programs = {
  cat: {
    summary: "Prints what is in files.",
    operands: "read",
    judge(step, call) {
      if (call.args.length === 0) step.update({ output: step.context.input });
    },
    examples: { run: ["cat -n notes.txt - /dev/null"], refuse: ["cat link-out/passwd"] },
  },
  head: {
    summary: "Prints the first lines of a file.",
    operands: "read",
    options: { text: "-n --lines -c --bytes" },
    examples: { run: ["head -5 app.log", "head -c 8 /dev/urandom"], refuse: ["head -n1 ../x"] },
  },
  tail: {
    summary: "Prints the last lines of a file.",
    operands: "read",
    options: { text: "-n --lines -c --bytes -s --sleep-interval --pid" },
    examples: { run: ["tail -n +2 data.csv"], refuse: ["tail -f /var/log/syslog"] },
  },
  tac: {
    summary: "Prints a file's lines from last to first.",
    operands: "read",
    options: { text: "-s --separator" },
    examples: { run: ["tac -s / app.log"] },
  },
  nl: {
    summary: "Prints a file with line numbers.",
    operands: "read",
    options: { text: "-b -d -f -h -i -l -n -s -v -w --number-separator" },
    examples: { run: ["nl -ba -s / notes.txt"] },
  },
  less: {
    summary: "Shows a file one screen at a time.",
    aliases: "more",
    strict: true,
    operands: "read",
    flags: "-N -n -S -R -r -F -X -i -I -M -m -s -e -E -f -q",
    options: { text: "-p", write: "-o -O --log-file" },
    settings: ".lesskey .less .config/lesskey",
    judge(step, call) {
      for (const word of call.operands) {
        if (/^\+(?![\dGF]*$)/.test(word.text)) step.flag("unknown-option", word);
      }
    },
    examples: {
      run: ["less -N notes.txt"],
      ask: ["less '+!ls' notes.txt"],
      refuse: ["more /etc/passwd"],
    },
  },
  wc: {
    summary: "Counts lines, words and bytes.",
    operands: "read",
    flags: "-l --lines -w --words -c --bytes -m --chars -L",
    options: { list: "--files0-from" },
    judge(step, call) {
      if (call.operands.length === 0 && call.options.length === 1) step.update({ output: NUMBER });
    },
    examples: { run: ["echo $(( $(wc -l < app.log) + 1 ))"], ask: ["wc --files0-from=notes.txt"] },
  },
  od: {
    summary: "Shows a file's bytes as numbers.",
    operands: "read",
    options: { text: "-A -j -N -S -t" },
    examples: { run: ["od -c notes.txt"] },
  },
  hexdump: {
    summary: "Shows a file's bytes in hexadecimal.",
    aliases: "hd",
    operands: "read",
    options: { text: "-e --format -n --length -s --skip", read: "-f --format-file" },
    examples: { run: ["hexdump -C notes.txt"], refuse: ["hexdump -f /etc/x notes.txt"] },
  },
  xxd: {
    summary: "Shows a file's bytes in hexadecimal, or turns that back into bytes.",
    strict: true,
    syntax: "ordered",
    operands: ["read", "write"],
    flags: "-a -b -e -i -p -r -u -d -C -E",
    options: { text: "-c -g -l -s -o" },
    judge(step, call) {
      // xxd does not bundle options: it reads -ps as -p, and -cols as -c.
      for (const { word } of call.options) {
        if (!/^-[a-zA-Z]\d*$/.test(word.text)) step.flag("unknown-option", word);
      }
    },
    examples: {
      run: ["xxd -l 16 notes.txt"],
      ask: ["xxd data.csv notes.txt", "xxd -ps data.csv notes.txt"],
    },
  },
  strings: {
    summary: "Prints the readable text inside any file.",
    strict: true,
    operands: "read",
    flags: "-a --all -f",
    options: { text: "-n --bytes -t --radix -e --encoding" },
    judge(step, call) {
      for (const word of call.args) if (word.text.startsWith("@")) step.flag("unknown-path", word);
    },
    examples: { run: ["strings -n 8 app.log"], ask: ["strings @notes.txt"] },
  },
  base64: {
    summary: "Encodes bytes as letters and digits, or decodes them.",
    aliases: "base32 basenc",
    operands: "read",
    options: { text: "-w --wrap" },
    examples: { run: ["base64 -w0 notes.txt"], refuse: ["base32 private/answers.txt"] },
  },
  sha256sum: {
    summary: "Prints a fingerprint of a file's content.",
    aliases: "md5sum sha1sum sha224sum sha384sum sha512sum b2sum cksum sum",
    operands: "read",
    triggers: { "unknown-path": "-c --check" },
    examples: { run: ["sha256sum notes.txt"], ask: ["md5sum -c sums.txt"] },
  },
  zcat: {
    summary: "Prints what is in a compressed file.",
    aliases: "bzcat xzcat",
    strict: true,
    operands: "read",
    flags: "-f --force -q",
    examples: { run: ["zcat app.log.gz"], refuse: ["xzcat /var/log/x.xz"] },
  },
};
