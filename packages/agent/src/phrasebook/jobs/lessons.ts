import { job } from "../job.ts";

/** Questions about Unix itself, which no command would answer. */
export const LESSON = job(
  "",
  `what is WORD | what does WORD stand for | what is the WORD sign in paths | what is that WORD symbol for
  which keys do I press to WORD | is there a shortcut to WORD | is there a way to WORD without typing it again
  how are you meant to type a file name with a space | are file names case sensitive | does WORD put things in a bin
  can a deleted file be brought back | is a folder the same as a directory | are WORD and WORD2 the same thing
  does WORD overwrite a file | does WORD ask before it deletes | can I undo WORD | is WORD dangerous
  do file names need an extension | does it matter if I use capitals | on Linux, are NEW and NEW2 the same file
  what makes a file hidden | what are permissions | who is the root user | what are wildcards | what is my home directory for
  I keep seeing WORD, what is it | my teacher said WORD, what is that | my terminal is stuck, how do I get out
  WORD or WORD2, which should I use | is it true that WORD | can two files have the same name | what is MODE in permissions
  what are the letters in a permission string | where can I get help on a command | is there a command to WORD
  how do you get out of WORD | how do I quit it | what is the difference between WORD and WORD2 | what is it for
  why would I use it | what does it mean | how does WORD work | explain WORD to me | when should I use WORD
  how are WORD and WORD2 different | what does the WORD mean in something like EXT
  difference between WORD and WORD2? | how is WORD different from WORD2 | what is an WORD WORD2 | any tips for learning WORD`,
);
