import { job } from "../job.ts";

/** Questions about Unix itself, which no command would answer. */
export const LESSON = job(
  "",
  `what is WORD | what does WORD stand for | what is the WORD sign in paths
  what is that WORD symbol for | which keys do I press to WORD | is there a shortcut to WORD
  is there a way to WORD without typing it again
  how are you meant to type a file name with a space | are file names case sensitive
  does WORD put things in a bin | can a deleted file be brought back
  is a folder the same as a directory | are WORD and WORD2 the same thing
  does WORD overwrite a file | does WORD ask before it deletes | can I undo WORD
  is WORD dangerous | do file names need an extension | does it matter if I use capitals
  on Linux, are NEW and NEW2 the same file | what makes a file hidden | what are permissions
  who is the root user | what are wildcards | what is my home directory for
  I keep seeing WORD, what is it | my teacher said WORD, what is that
  my terminal is stuck, how do I get out | WORD or WORD2, which should I use
  is it true that WORD | can two files have the same name | what is MODE in permissions
  what are the letters in a permission string | where can I get help on a command
  is there a command to WORD | how do you get out of WORD | how do I quit it
  what is the difference between WORD and WORD2 | what is it for | why would I use it
  what does it mean | how does WORD work | explain WORD to me | when should I use WORD
  how are WORD and WORD2 different | what does the WORD mean in something like EXT
  difference between WORD and WORD2? | how is WORD different from WORD2 | what is an WORD WORD2
  any tips for learning WORD | what do the r, w and x letters stand for
  why do I have to type a dot and a slash before a script
  what does execute permission mean for a folder | how do the permission numbers add up
  who counts as others in permissions | what is a group in Unix
  why do people say MODE is a bad idea | what's the difference between MODE and MODE
  what does permission denied actually mean | is a tarball the same thing as a zip
  why do some archives have two extensions | what is the point of compressing a file
  does unpacking an archive delete it | what do the letters after tar stand for
  I'm new to this, what exactly is a shell | is the terminal the same thing as the shell
  how is Linux related to Unix | what does it mean when a path starts with a slash
  I don't understand absolute and relative paths | what do the two dots mean
  why do some file names start with a dot | what is the dollar sign in the prompt for
  what is a flag on a command | why do some options have one dash and some two
  does the order of options matter | in simple words, what is a pipe good for
  what is meant by standard output | I never get when to use single or double quotes
  why does a command print nothing when it works | is there a recycle bin in the terminal
  what happens if you move a file onto a name that is taken
  why are spaces in file names a problem | what does recursive mean
  what is an environment variable | what is a symbolic link, in plain English
  what is the first line of a shell script for | what is a process | how does tab completion work
  what does pressing control c do
  my teacher mentioned WORD in class and I didn't follow, can you explain
  just curious, why is the command called WORD | don't run anything, just tell me what WORD does
  I always mix up WORD and WORD2, which is which
  could you explain the idea behind WORD like I'm five
  I have a quiz tomorrow, what should I know about WORD | in general, is it safe to use WORD
  what would happen if someone typed WORD | which commands should a beginner learn first
  why use a terminal when you can just click | how are you supposed to read a man page`,
);
