/** Each idea, after a pattern of the names by which a student may ask for it. */
const CONCEPTS = {
  "pipes?|piping|pipelines?|\\|":
    "A pipe, written `|`, sends the output of one command to the input of the next. `ls | wc -l` lists the files and counts the lines of that list. Small commands joined this way can do large jobs.",
  "redirect(?:s|ion|ing)?|>>?|<":
    "Redirection connects a command to a file. `>` writes its output to the file and overwrites what was there, `>>` appends to the end, and `<` reads its input from the file.",
  "&&|\\|\\||;":
    "These join commands. `a && b` runs `b` only if `a` succeeded, `a || b` only if it failed, and `a; b` in either case.",
  "wildcards?|glob(?:s|bing)?|\\*|asterisk|star":
    "A wildcard stands for part of a name: `*` matches any run of characters, and `?` any one. The shell replaces `*.txt` with every matching name before the command starts.",
  "(?:working|current) (?:directory|folder)":
    "The working directory is the folder that your shell is in. Names that do not start with `/` are looked up from there. `pwd` prints it, and `cd` changes it.",
  "home(?: directory| folder)?|~|tilde|workspace":
    "Your home directory is where your own files live, and `~` is short for it. Here it is your workspace, and `cd` alone takes you back to it.",
  "\\.\\.?|dot dot|two dots|parent(?: directory| folder)?":
    "`.` is the directory that you are in, and `..` is its parent, the one above. So `cd ..` goes up one level.",
  "director(?:y|ies)|folders?":
    "A directory, or folder, holds files and other directories. The two words mean the same.",
  "(?:(?:absolute|relative|file) )?paths?|absolute|relative":
    "A path says where a file is. An absolute path starts at the root, `/`, and means the same everywhere. A relative path, such as `docs/a.txt`, starts at the working directory.",
  "hidden files?|dot ?files?":
    "A file whose name starts with a dot is hidden: `ls` leaves it out unless you add `-a`. Such files mostly hold settings.",
  "files?":
    "A file is a named piece of data, such as text or a program. The ending of its name is only a convention.",
  "(?:file )?permissions?|modes?|rwx|executable":
    "Permissions say who may read (`r`, 4), write (`w`, 2) and execute (`x`, 1) a file. They come in three sets: owner, group and others. `rwxr-xr-x`, or 755, lets the owner do all, and everyone else read and execute.",
  "shell|bash|terminal|command line|console|prompt":
    "The terminal is the window that shows text and takes your keys. The shell, here bash, is the program in it that reads each command and runs it. Its prompt says that it is ready for the next.",
  "commands?|options?|flags?|arguments?":
    "A command is a program's name followed by arguments. Those that start with a dash are options, or flags, and change how it works. In `ls -l docs`, `-l` is an option and `docs` is what to list.",
  "(?:environment )?variables?|\\$(?:path|\\?)?":
    "A variable is a named value. `name=Ada` sets one and `$name` uses it. `export` puts it in the environment, where programs see it. `$PATH` lists the folders searched for commands, and `$?` is the last exit code.",
  "exit (?:codes?|status)|return codes?":
    "Every command ends with an exit code: 0 for success, and anything else for failure. `echo $?` prints the latest.",
  "std(?:in|out|err)|standard (?:input|output|error)|2>(?:&1)?":
    "A program has three streams: standard input, standard output for its results, and standard error for its complaints. `>` redirects the output, and `2>` the errors.",
  "(?:shell |bash )?scripts?|shebang|#!(?:/bin/(?:ba)?sh)?":
    "A script is a file of commands. Its first line, the shebang, such as `#!/bin/bash`, names the program that runs it. After `chmod +x run.sh`, start it with `./run.sh`.",
  "process(?:es)?|pid|ctrl[-+ ]c":
    "A process is a running program, known by its number, the PID. `ps` lists processes, and Ctrl-C interrupts the one in your terminal.",
  "root(?: user)?|superuser":
    "Root is the administrator's account, which may do anything. The word also names `/`, the directory at the top of the file system.",
  "(?:symbolic |soft |hard |sym)?links?":
    "A symbolic link is a small file that points at another path, like a shortcut; `ln -s` makes one. A hard link is a second name for the same data.",
  "regex(?:es|p)?|regular expressions?":
    "A regular expression is a pattern for text: `.` is any character, `*` repeats what is before it, and `^` and `$` are the start and the end of a line. `grep` and `sed` use them.",
  "quot(?:es?|ing)|(?:single|double)(?: quotes)?":
    "Quotes keep words together as one argument, as in `cat 'my notes.txt'`. Single quotes keep every character as it is. Double quotes still let `$name` be replaced.",
  "archives?|tarballs?":
    "An archive is one file that holds many, often compressed. `tar` and `zip` make them.",
  "unix|linux":
    "Unix is a family of operating systems built from small programs that work together, and Linux is its most used relative. This lab runs Linux.",
  "/etc(?:/passwd)?":
    "`/etc` holds a system's settings. `/etc/passwd` lists its user accounts, though not their passwords.",
};

export function conceptNamed(name: string): string | undefined {
  const fits = (names: string): boolean =>
    new RegExp(`^(?:(?:an?|the) )?(?:${names})(?: (?:symbol|sign|operator))?$`, "i").test(name);
  return Object.entries(CONCEPTS).find(([names]) => fits(names))?.[1];
}
