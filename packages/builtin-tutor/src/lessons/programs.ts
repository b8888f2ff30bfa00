import { mentions } from "../language/words.ts";
import type { Lesson } from "./lesson.ts";

interface Program {
  text: string;
  /** Words of a "how do I" question that this program answers. */
  answers?: string;
}

/** The first programs of a course. Of two that answer a question, the earlier is taught. */
export const PROGRAMS: ReadonlyMap<string, Program> = new Map(
  Object.entries({
    nano: {
      answers: "edit|editor",
      text: "`nano notes.txt` opens a file in a simple editor. Ctrl-O saves, and Ctrl-X leaves.",
    },
    vim: {
      answers: "vim|vi",
      text: "`vim` is a text editor with modes. Press `i` to type and Esc to stop; `:wq` saves and quits, and `:q!` quits without saving.",
    },
    chmod: {
      answers: "permissions?|executable|read-only|private",
      text: "`chmod` changes a file's permissions: who may read, write or execute it. `chmod +x run.sh` lets a script be run, and `chmod 600 diary.txt` keeps a file to its owner.",
    },
    unzip: {
      answers: "unzip",
      text: "`unzip photos.zip` unpacks a zip archive, and `unzip -l photos.zip` only lists it.",
    },
    zip: {
      answers: "zip",
      text: "`zip -r docs.zip docs` packs a folder into a compressed zip archive.",
    },
    tar: {
      answers: "archives?|compress|extract|unpack",
      text: "`tar` packs many files into one archive. `tar -czf docs.tar.gz docs` creates one, `tar -tf` lists it, and `tar -xf` extracts it.",
    },
    rm: {
      answers: "delete|remove|erase|get rid of",
      text: "`rm` removes (deletes) files, as in `rm old.txt`. `rm -r` deletes a folder with all that is in it. The shell has no recycle bin.",
    },
    rmdir: {
      text: "`rmdir` removes a directory, but only an empty one, which makes it safer than `rm -r`.",
    },
    cp: {
      answers: "copy|duplicate|back ?up",
      text: "`cp` copies a file, as in `cp notes.txt backup.txt`. For a folder, use `cp -r`.",
    },
    wc: {
      answers: "count|how many",
      text: "`wc` counts the lines, words and bytes of a file. `wc -l notes.txt` gives only the lines, and `-w` only the words.",
    },
    sort: {
      answers: "sort|order",
      text: "`sort names.txt` prints lines in sorted order, and leaves the file as it is. `-n` sorts numbers, and `-r` reverses the order.",
    },
    uniq: {
      answers: "duplicates?|unique",
      text: "`uniq` drops repeated lines that are next to each other, so it usually follows `sort`. `uniq -c` counts the duplicates.",
    },
    sed: {
      answers: "replace",
      text: "`sed` edits text as it streams past. `sed 's/old/new/g' notes.txt` prints the file with a word replaced, and `-i` changes the file itself.",
    },
    diff: {
      answers: "compare",
      text: "`diff a.txt b.txt` compares two files, and prints the lines that differ.",
    },
    grep: {
      answers: "search|(?:find|look for) (?:a |some )?(?:words?|text|lines?)",
      text: "`grep` searches text and prints the lines that match a pattern, as in `grep error app.log`. `-i` ignores case, `-n` numbers the lines, and `-r` searches a whole folder.",
    },
    head: {
      answers: "first|beginning",
      text: "`head` prints the first ten lines of a file. `head -n 3 notes.txt` prints three.",
    },
    tail: {
      answers: "last (?:\\w+ )?lines?",
      text: "`tail` prints the last ten lines of a file. `tail -n 3 notes.txt` prints three.",
    },
    pwd: {
      answers: "where i am|current (?:folder|directory)",
      text: "`pwd` prints the working directory: the full path of the folder that you are in.",
    },
    find: {
      answers: "find|locate",
      text: "`find` searches a folder, and all below it, for files by name, type or size. `find . -name '*.txt'` lists every text file.",
    },
    cd: {
      answers:
        "go|navigate|enter|move (?:into|around|between)|(?:change|switch) (?:the )?(?:folders?|director(?:y|ies))",
      text: "`cd` changes the working directory. `cd docs` enters a folder, `cd ..` goes up one, and `cd` alone goes home.",
    },
    mv: {
      answers: "move|rename",
      text: "`mv` moves or renames. `mv notes.txt docs/` moves a file, and `mv old.txt new.txt` renames it.",
    },
    mkdir: {
      answers: "(?:make|create|add|new) (?:\\w+ )*(?:folders?|director(?:y|ies))",
      text: "`mkdir notes` makes a new directory (a folder). `mkdir -p a/b/c` makes the parents too.",
    },
    echo: {
      answers: "write|append|add",
      text: "`echo` prints its arguments. `echo hello > a.txt` writes them to a file, and `>>` adds them to its end.",
    },
    touch: {
      answers: "make|create",
      text: "`touch notes.txt` creates an empty file, or updates the date of one that exists.",
    },
    history: {
      answers: "history|(?:previous|earlier|past) commands",
      text: "`history` lists the commands that you have typed. The Up arrow brings them back, and Ctrl-R searches them.",
    },
    ls: {
      answers: "list|hidden|files|folder|directory",
      text: "`ls` lists the files in a directory. `ls -l` adds details, and `ls -a` includes hidden files.",
    },
    cat: {
      answers: "read|view|show|see|open|print|display",
      text: "`cat notes.txt` prints the contents of a file. Given several, it concatenates them: prints one after another.",
    },
    less: {
      text: "`less notes.txt` shows a long file one screen at a time. Space goes on, `/` searches, and `q` quits.",
    },
    man: {
      answers: "manual|help|documentation",
      text: "`man ls` opens the manual page of a command. `/` searches it, and `q` quits.",
    },
    clear: {
      answers: "clear",
      text: "`clear` wipes the terminal's screen, as Ctrl-L does. It deletes nothing.",
    },
    ln: {
      answers: "link|symlink|shortcut",
      text: "`ln -s target name` makes a symbolic link: a name that points at another path.",
    },
    cut: {
      answers: "columns?",
      text: "`cut` picks columns. `cut -d , -f 2 data.csv` prints the second field of each line.",
    },
    du: { answers: "size|how big", text: "`du -sh docs` shows how much disk space a folder uses." },
    sudo: {
      text: "`sudo` runs one command as root, the administrator (superuser), who may change anything on the machine. This lab does not give you those privileges, and nothing in your workspace needs them.",
    },
  }),
);

/** The program to teach for a question such as "rename a file". */
export function programFor(question: string): Lesson | undefined {
  return [...PROGRAMS.values()].find(({ answers }) => answers && mentions(question, answers));
}
