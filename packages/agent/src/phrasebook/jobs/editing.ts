import { job } from "../job.ts";

export const EDITING = [
  job(
    "echo 'TEXT' >> FILE",
    `add TEXT to FILE | add the line TEXT at the bottom of FILE
    put TEXT on my FILE list | append TEXT to FILE | write TEXT at the end of FILE
    I also need TEXT, add it to FILE | stick TEXT on the end of FILE
    I forgot TEXT, put that on FILE | add a new row to FILE: TEXT
    add a last line saying TEXT to FILE | FILE needs one more line: TEXT | tack TEXT onto FILE
    add TEXT to it | note TEXT in FILE without losing what is there | add a task to FILE: TEXT
    include TEXT in my FILE list | finish FILE with the sentence TEXT
    we're out of WORD, so put TEXT on FILE | FILE is missing TEXT | pop TEXT at the bottom of FILE
    one more for FILE: TEXT | would you mind adding TEXT to FILE
    TEXT should go at the end of FILE | I'd like FILE to end with TEXT
    add TEXT to my FILE, it's in the FOLDER folder | write TEXT in FILE too, don't overwrite it
    jot TEXT down on FILE | remind me to TEXT, it goes on FILE | new entry in FILE: TEXT
    sign off FILE with a line TEXT | extend FILE with TEXT | put TEXT under everything else in FILE
    I just remembered TEXT, can that go on FILE as well
    log TEXT in FILE, keeping the old lines
    add the word TEXT to FILE | append TEXT to FILE in FOLDER | add TEXT as another line in FILE
    append TEXT to the FILE file | new WORD: TEXT, add them to FILE`,
  ),
  job(
    "echo WORD >> FILE && echo WORD2 >> FILE",
    `add WORD and WORD2 to FILE, one per line
    put WORD and then WORD2 at the end of FILE | add two lines to FILE: WORD and WORD2
    append WORD and WORD2 to FILE, each on its own line
    add WORD and WORD2 to my FILE list as separate items
    FILE is missing WORD and WORD2, give each a line | two more for FILE: WORD, WORD2
    I also need WORD and WORD2, put them both on FILE`,
  ),
  job(
    "sed -i '1i TEXT' FILE",
    `put TEXT at the top of FILE | add TEXT as the first line of FILE
    insert TEXT at the start of FILE | add a title TEXT above everything in FILE
    prepend TEXT to FILE | FILE should begin with the line TEXT
    add the heading TEXT to the beginning of FILE | TEXT is urgent, so it goes first on FILE
    give FILE a header line: TEXT | stick TEXT before everything else in FILE
    I'd like TEXT on the very top of FILE, keep the rest
    put the word TEXT on a new first line of FILE`,
  ),
  job(
    "sed -i '/WORD/a WORD2' FILE",
    `add WORD2 after WORD in FILE
    insert WORD2 right below the WORD line in FILE | put WORD2 on a new line under WORD in FILE
    in FILE, WORD should be followed by a new line WORD2 | slot WORD2 in beneath WORD on FILE
    stick WORD2 in right after WORD on FILE`,
  ),
  job(
    "sed -i '/WORD/i WORD2' FILE",
    `add WORD2 before WORD in FILE
    insert WORD2 just above the WORD line in FILE | in FILE, put a new line WORD2 ahead of WORD
    slot WORD2 in on the line before WORD on FILE`,
  ),
  job(
    "cat FILE >> FILE2",
    `add the contents of FILE to the end of FILE2 | append FILE to FILE2
    stick everything from FILE onto FILE2 | copy the lines of FILE to the bottom of FILE2
    tack the text of FILE on after what FILE2 has
    FILE2 should get all the lines of FILE added to it`,
  ),
  job(
    "echo 'TEXT' > FILE",
    `overwrite FILE with TEXT | replace everything in FILE with TEXT
    make FILE say only TEXT | wipe FILE and write TEXT instead
    FILE should contain just TEXT and nothing else | start FILE over with just the line TEXT
    replace the whole contents of FILE with the text TEXT | scrap what FILE says and put TEXT
    rewrite FILE so all it says is TEXT | set the contents of FILE to TEXT
    FILE is out of date, write TEXT over it | I'd rather FILE held nothing but TEXT
    throw out the old text of FILE, the new text is TEXT`,
  ),
  job(
    "sed -i 's/WORD/WORD2/g' FILE",
    `replace WORD with WORD2 in FILE
    in FILE change WORD to WORD2 | swap WORD for WORD2 on my FILE list
    change every WORD in FILE to WORD2 | everywhere FILE says WORD it should say WORD2
    make it WORD2 instead of WORD in FILE | FILE should say WORD2, not WORD
    fix the spelling in FILE: WORD should be WORD2 | I want WORD2 rather than WORD in FILE
    change the WORD3 in FILE from WORD to WORD2
    the WORD3 in FILE should be WORD2, not WORD, fix it
    update FILE so it says WORD2 instead of WORD | find and replace WORD with WORD2 in FILE
    correct WORD to WORD2 in FILE | edit FILE to use WORD2 in place of WORD
    switch WORD to WORD2 in FILE | turn all the WORD into WORD2 in FILE
    the WORD3 is WORD2 now, not WORD, update FILE | change WORD to WORD2 in it
    rename WORD to WORD2 inside FILE | substitute WORD2 for WORD in FILE
    I typed WORD in FILE but meant WORD2 | typo in FILE: WORD, make it WORD2
    FILE says WORD, I'd rather it said WORD2 | would you mind changing WORD to WORD2 in FILE
    WORD becomes WORD2 throughout FILE | I've gone off WORD, put WORD2 in its place in FILE
    in my FILE replace WORD by WORD2, it's in the FOLDER folder
    have FILE print WORD2 where it now has WORD | FILE has WORD wrong, it ought to be WORD2
    set WORD3 to WORD2 in FILE, it is WORD at the moment | exchange each WORD in FILE for WORD2
    I misspelled WORD2 as WORD in FILE | FILE: WORD to WORD2, leave the rest alone
    they had no WORD so make it WORD2 on FILE
    where FILE says WORD, make it say WORD2 | have FILE say WORD2 where it now says WORD
    make FILE say WORD2 instead of WORD | make FILE print WORD2 rather than WORD
    WORD is spelled WORD2, correct FILE | FILE should be to WORD2, not WORD`,
  ),
  job(
    "sed -i 's/N/N2/' FILE",
    `change N to N2 in FILE | the WORD in FILE should be N2, not N
    make it N2 instead of N in FILE | update the WORD from N to N2 in FILE
    WORD got N2 and not N, fix FILE | replace N with N2 in FILE | bump the N in FILE up to N2
    FILE says N but it ought to be N2 | I typed N in FILE and meant N2
    correct WORD's WORD2 in FILE from N to N2`,
  ),
  job(
    "sed -i '/WORD/s/[0-9]*$/N/' FILE",
    `WORD's WORD2 in FILE should be N | change WORD's WORD2 to N in FILE
    set the WORD2 for WORD to N in FILE | WORD really got N, correct FILE
    the WORD2 of WORD in FILE is wrong, make it N | give WORD a WORD2 of N in FILE
    WORD has N now, update FILE | the WORD moved to WORD2 N, update FILE`,
  ),
  job(
    "sed -i '/WORD/d' FILE",
    `take WORD off my FILE list
    remove the line about the WORD from FILE | delete the WORD lines from FILE
    cross WORD off FILE | I already did the WORD, so take that off FILE | get rid of WORD in FILE
    remove WORD from FILE | drop the WORD row from FILE
    I don't need WORD any more, delete it from FILE | erase every line with WORD in FILE
    strip all the WORD lines out of FILE | WORD left, remove their row from FILE
    delete the line that mentions WORD in FILE | take out the WORD entry in FILE
    remove WORD from it | WORD is done, tick it off FILE | scratch WORD from FILE
    strike out the WORD line in FILE | FILE shouldn't have WORD on it any more
    would you mind removing the WORD lines from FILE | I bought the WORD, so it can come off FILE
    no more WORD in FILE | purge FILE of lines containing WORD
    cut the sentence about WORD out of FILE | FILE is cluttered with WORD lines, lose them
    delete WORD from my FILE, it's in the FOLDER folder | edit FILE so the WORD lines are gone
    WORD doesn't belong on FILE, remove it and keep the rest`,
  ),
  job(
    "sed -i '/WORD/!d' FILE",
    `keep only the WORD lines in FILE
    delete everything but the WORD lines from FILE
    remove all lines that don't have WORD from FILE | trim FILE down to the lines that mention WORD
    in FILE, throw out whatever isn't WORD`,
  ),
  job(
    "sed -i 1d FILE",
    `delete the first line of FILE | remove the header row from FILE
    take the top line off FILE | get rid of the first item on FILE | chop the heading off FILE
    I've done the first thing on FILE, cross it off | strip the title line from FILE
    the top row of FILE has to go`,
  ),
  job(
    "sed -i Nd FILE",
    `delete line N of FILE | remove the NTH line from FILE
    take out line number N in FILE | drop the NTH item on FILE
    line N of FILE is wrong, get rid of it | cross off the NTH thing on FILE
    FILE doesn't need row N`,
  ),
  job("sed -i N,N2d FILE", `remove lines N to N2 from FILE | delete lines N and N2 of FILE`),
  job(
    "sed -i 1,Nd FILE",
    `delete the first N lines of FILE | remove the top N lines from FILE
    chop N lines off the start of FILE | the first N things on FILE are done, cross them off`,
  ),
  job(
    "sed -i '1,N!d' FILE",
    `keep only the first N lines of FILE
    cut FILE down to its first N lines | trim FILE to just the top N lines
    delete everything after line N in FILE | shorten FILE to N lines`,
  ),
  job(
    "sed -i '$d' FILE",
    `delete the last line of FILE | remove the final line from FILE
    take the bottom line off FILE | get rid of the last item on FILE
    chop off the last row of FILE | the last line of FILE was a mistake, take it out
    drop the closing sentence from FILE | cross off whatever is last on FILE`,
  ),
  job(
    "sed -i '/^$/d' FILE",
    `remove the blank lines from FILE | delete empty lines in FILE
    FILE has empty lines, strip them out | close up the blank gaps in FILE
    get rid of any blank lines in FILE`,
  ),
  job(
    "sort -o FILE FILE",
    `sort FILE in place | put FILE in alphabetical order and save it
    alphabetize FILE, in the same file | sort FILE itself | rearrange FILE so it is sorted
    sort FILE and keep it that way | reorder the lines in FILE from a to z
    FILE is a mess, alphabetize it for good | sort FILE and overwrite the original
    I want FILE stored in abc order | sort FILE, writing the result back into it`,
  ),
  job(
    "sed -i 's/.*/\\U&/' FILE",
    `make everything in FILE uppercase
    turn FILE into capital letters | convert FILE to all caps | change FILE to upper case
    capitalise every letter in FILE | rewrite FILE in block capitals`,
  ),
  job(
    "sed -i 's/.*/\\L&/' FILE",
    `make everything in FILE lowercase
    convert FILE to small letters | change FILE to lower case | rewrite FILE with no capitals
    lowercase FILE and save it`,
  ),
  job(
    "truncate -s 0 FILE",
    `empty FILE but keep the file | clear out FILE
    wipe the contents of FILE | make FILE blank | erase everything in FILE without deleting it
    delete all the text in FILE | reset FILE to empty | clear my FILE list, keep the file itself
    truncate FILE | I want to start FILE afresh, with nothing in it
    blank out FILE, don't delete it | everything on FILE is done, so empty it
    FILE should be zero bytes`,
  ),
  job(
    "grep WORD FILE >> FILE2",
    `append the WORD lines of FILE to FILE2
    add the lines with WORD from FILE to the end of FILE2
    find WORD in FILE and tack those rows onto FILE2
    copy the WORD entries of FILE to the bottom of FILE2, don't overwrite it`,
  ),
  job(
    "date >> FILE",
    `append the date to FILE | add today's date at the end of FILE
    put a timestamp on the bottom of FILE | log the current time in FILE, keeping what is there`,
  ),
  job(
    "sed -i 'Nc TEXT' FILE",
    `replace line N of FILE with TEXT
    change the NTH line of FILE to TEXT | line N in FILE should say TEXT
    rewrite the NTH item on FILE as TEXT`,
  ),
  job(
    "sed -i 's/WORD//g' FILE",
    `remove just the word WORD from FILE, keep the rest of the line
    replace WORD with nothing in FILE | erase the word WORD in FILE without deleting its line
    take only the word WORD out of FILE, not the whole line`,
  ),
  job(
    "sort -u -o FILE FILE",
    `remove the duplicate lines from FILE | dedupe FILE
    FILE has repeats, get rid of them | sort FILE in place and keep one of each line`,
  ),
];
