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
    append TEXT to the FILE file | new WORD: TEXT, add them to FILE
    FILE ought to have TEXT on it too, after what's already there
    before I forget, could you get TEXT onto my FILE | TEXT belongs at the bottom of FILE
    there's a FILE in FOLDER, please add a line to it that says TEXT
    add TEXT to FILE and leave the other lines alone | I keep a list in FILE and want TEXT added
    my teacher said FILE has to finish with TEXT | update FILE with an extra line reading TEXT
    we've run out of WORD again, can you write that on FILE
    WORD is coming too, so put their name in FILE
    WORD just joined, give them a row in FILE: TEXT
    FILE is nearly done, it only needs TEXT as a closing line
    type TEXT underneath the existing text in FILE
    record TEXT in FILE, nothing should get erased
    I thought of something else for FILE, it's TEXT | please add TEXT to FILE, leave FILE2 alone
    my FILE is in FOLDER, and TEXT needs to go on the end of it
    I promised to TEXT, so write that down in FILE | could FILE get an extra entry, TEXT
    keep everything in FILE, just add TEXT below it | FILE doesn't mention TEXT yet, please add it
    I finished WORD today, note that at the end of FILE
    open FILE and put in TEXT as the final line
    there's one thing left to add to FILE, namely TEXT`,
  ),
  job(
    "echo WORD >> FILE && echo WORD2 >> FILE",
    `add WORD and WORD2 to FILE, one per line
    put WORD and then WORD2 at the end of FILE | add two lines to FILE: WORD and WORD2
    append WORD and WORD2 to FILE, each on its own line
    add WORD and WORD2 to my FILE list as separate items
    FILE is missing WORD and WORD2, give each a line | two more for FILE: WORD, WORD2
    I also need WORD and WORD2, put them both on FILE
    we're out of WORD and WORD2, so add each of them to FILE
    FILE ought to end with two new lines, WORD and WORD2
    I forgot a couple of things on FILE in FOLDER, WORD and WORD2
    WORD and WORD2 both belong on FILE, on separate lines`,
  ),
  job(
    "sed -i '1i TEXT' FILE",
    `put TEXT at the top of FILE | add TEXT as the first line of FILE
    insert TEXT at the start of FILE | add a title TEXT above everything in FILE
    prepend TEXT to FILE | FILE should begin with the line TEXT
    add the heading TEXT to the beginning of FILE | TEXT is urgent, so it goes first on FILE
    give FILE a header line: TEXT | stick TEXT before everything else in FILE
    I'd like TEXT on the very top of FILE, keep the rest
    put the word TEXT on a new first line of FILE
    FILE has no title, can you put TEXT above the first line
    TEXT belongs at the very beginning of FILE, leave the rest alone
    FILE in FOLDER ought to start with TEXT | my teacher wants TEXT written at the top of FILE
    push everything in FILE down and make TEXT the opening line
    the first thing you see in FILE should be a new line TEXT
    I forgot to put TEXT at the head of FILE, can you add it
    FILE needs TEXT on top, with the old lines below it`,
  ),
  job(
    "sed -i '/WORD/a WORD2' FILE",
    `add WORD2 after WORD in FILE
    insert WORD2 right below the WORD line in FILE | put WORD2 on a new line under WORD in FILE
    in FILE, WORD should be followed by a new line WORD2 | slot WORD2 in beneath WORD on FILE
    stick WORD2 in right after WORD on FILE
    I missed a step in FILE, WORD2 comes after WORD | WORD2 belongs just below WORD in FILE
    find the WORD line in FILE and add WORD2 underneath it
    FILE in FOLDER needs WORD2 on the line following WORD`,
  ),
  job(
    "sed -i '/WORD/i WORD2' FILE",
    `add WORD2 before WORD in FILE
    insert WORD2 just above the WORD line in FILE | in FILE, put a new line WORD2 ahead of WORD
    slot WORD2 in on the line before WORD on FILE
    I missed a step in FILE, WORD2 comes before WORD | WORD2 belongs right above WORD in FILE
    FILE needs a new line WORD2 in front of the one with WORD
    squeeze WORD2 in just before the WORD entry of FILE`,
  ),
  job(
    "cat FILE >> FILE2",
    `add the contents of FILE to the end of FILE2 | append FILE to FILE2
    stick everything from FILE onto FILE2 | copy the lines of FILE to the bottom of FILE2
    tack the text of FILE on after what FILE2 has
    FILE2 should get all the lines of FILE added to it
    whatever is written in FILE ought to go at the end of FILE2 as well
    merge FILE into FILE2, after the lines it already has
    paste all of FILE underneath the text of FILE2, leave FILE as it is
    FILE has more entries, please add them all to FILE2`,
  ),
  job(
    "echo 'TEXT' > FILE",
    `overwrite FILE with TEXT | replace everything in FILE with TEXT
    make FILE say only TEXT | wipe FILE and write TEXT instead
    FILE should contain just TEXT and nothing else | start FILE over with just the line TEXT
    replace the whole contents of FILE with the text TEXT | scrap what FILE says and put TEXT
    rewrite FILE so all it says is TEXT | set the contents of FILE to TEXT
    FILE is out of date, write TEXT over it | I'd rather FILE held nothing but TEXT
    throw out the old text of FILE, the new text is TEXT
    FILE is all wrong, replace the whole thing with TEXT
    I don't care what's in FILE now, it should only say TEXT
    clear FILE in FOLDER and have it read TEXT instead | TEXT ought to be the only line in FILE
    plans changed, so overwrite my FILE with the single line TEXT
    whatever FILE says at the moment, swap all of it for TEXT
    forget what I wrote in FILE, all it needs to say is TEXT
    FILE is stale, so erase its text and put just TEXT there`,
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
    WORD is spelled WORD2, correct FILE | FILE should be to WORD2, not WORD
    FILE keeps saying WORD when it should be WORD2, can you fix every one
    I just noticed I wrote WORD all through FILE, the right word is WORD2
    the WORD3 got moved from WORD to WORD2, so FILE needs updating
    there's a FILE in FOLDER where WORD has to become WORD2
    change WORD to WORD2 in FILE but leave FILE2 alone | every WORD in FILE ought to read WORD2
    her name is WORD2, not WORD, please correct that in FILE
    we're having WORD2 instead of WORD now, edit FILE to match
    go through FILE and put WORD2 wherever you see WORD
    my FILE has a spelling mistake, WORD instead of WORD2
    FILE still mentions WORD, but it's called WORD2 these days
    WORD2 is taking over from WORD, swap the names in FILE
    I changed my mind about WORD, could FILE have WORD2 there instead
    the shop was out of WORD, so change it to WORD2 on my FILE
    FILE calls it WORD, which is wrong, it's WORD2 | can you alter FILE so WORD reads WORD2
    autocorrect turned WORD2 into WORD in FILE, please change it back
    open FILE and replace each WORD with WORD2, then save it
    I'm reusing FILE for WORD2, so swap out WORD everywhere
    in FILE the WORD3 is down as WORD, but it's actually WORD2`,
  ),
  job(
    "sed -i 's/N/N2/' FILE",
    `change N to N2 in FILE | the WORD in FILE should be N2, not N
    make it N2 instead of N in FILE | update the WORD from N to N2 in FILE
    WORD got N2 and not N, fix FILE | replace N with N2 in FILE | bump the N in FILE up to N2
    FILE says N but it ought to be N2 | I typed N in FILE and meant N2
    correct WORD's WORD2 in FILE from N to N2
    the WORD went up from N to N2, so FILE needs updating
    FILE in FOLDER has the wrong number, N should be N2
    we need N2 WORD rather than N, please fix FILE | where FILE says N, put N2 and leave the rest
    oops, I wrote N for the WORD in FILE when it's really N2`,
  ),
  job(
    "sed -i '/WORD/s/[0-9]*$/N/' FILE",
    `WORD's WORD2 in FILE should be N | change WORD's WORD2 to N in FILE
    set the WORD2 for WORD to N in FILE | WORD really got N, correct FILE
    the WORD2 of WORD in FILE is wrong, make it N | give WORD a WORD2 of N in FILE
    WORD has N now, update FILE | the WORD moved to WORD2 N, update FILE
    FILE has the wrong number for WORD, it ought to be N
    WORD redid the WORD2 and got N, put that in place of the old one in FILE
    in FILE, update the number next to WORD to N and leave the other rows alone`,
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
    WORD doesn't belong on FILE, remove it and keep the rest
    FILE still has WORD on it, but I've finished that, so take it off
    WORD can't come any more, please take them out of FILE
    there's a line about WORD in FILE that shouldn't be there
    the WORD lines in FILE are just noise, delete them and leave the others alone
    FILE in FOLDER has a WORD entry I want gone | any line that says WORD ought to go from FILE
    we already have WORD at home, so it needn't be on FILE
    I put WORD on FILE by mistake, can you remove that line
    clean up FILE by throwing away each row containing WORD
    the WORD was cancelled, knock it off my FILE | get WORD off FILE but don't delete the file
    WORD dropped out, so FILE shouldn't list them
    open FILE and delete whichever line has WORD on it
    I changed my mind about WORD, take it off FILE
    FILE lists WORD, which we no longer need, so cut that row
    the bit about WORD in FILE is out of date, lose that line`,
  ),
  job(
    "sed -i '/WORD/!d' FILE",
    `keep only the WORD lines in FILE
    delete everything but the WORD lines from FILE
    remove all lines that don't have WORD from FILE | trim FILE down to the lines that mention WORD
    in FILE, throw out whatever isn't WORD
    FILE ought to hold nothing but its WORD lines, delete the others
    I only care about WORD, so remove every other line from FILE
    edit FILE in FOLDER so that only the rows with WORD remain`,
  ),
  job(
    "sed -i 1d FILE",
    `delete the first line of FILE | remove the header row from FILE
    take the top line off FILE | get rid of the first item on FILE | chop the heading off FILE
    I've done the first thing on FILE, cross it off | strip the title line from FILE
    the top row of FILE has to go
    FILE starts with a line I don't want, remove it and leave the rest
    the opening line of FILE in FOLDER ought to go
    FILE doesn't need its header any more, drop it
    whatever is at the top of FILE is done, delete that line`,
  ),
  job(
    "sed -i Nd FILE",
    `delete line N of FILE | remove the NTH line from FILE
    take out line number N in FILE | drop the NTH item on FILE
    line N of FILE is wrong, get rid of it | cross off the NTH thing on FILE
    FILE doesn't need row N
    FILE has a mistake on line N, just delete that whole line
    the NTH line of FILE in FOLDER shouldn't be there
    erase row N of FILE, leave the others alone
    I've finished the NTH task on FILE, so take it off`,
  ),
  job(
    "sed -i N,N2d FILE",
    `remove lines N to N2 from FILE | delete lines N and N2 of FILE
    cut out lines N through N2 of FILE | FILE doesn't need rows N to N2, take them out
    lines N to N2 in FILE are junk, get rid of them | erase from line N to line N2 in FILE
    drop lines N-N2 of FILE and leave the rest alone`,
  ),
  job(
    "sed -i 1,Nd FILE",
    `delete the first N lines of FILE | remove the top N lines from FILE
    chop N lines off the start of FILE | the first N things on FILE are done, cross them off
    FILE starts with N lines of junk, get rid of them | the top N rows of FILE ought to go
    take the first N entries off FILE and leave the rest alone`,
  ),
  job(
    "sed -i '1,N!d' FILE",
    `keep only the first N lines of FILE
    cut FILE down to its first N lines | trim FILE to just the top N lines
    delete everything after line N in FILE | shorten FILE to N lines
    FILE is too long, keep the first N lines and throw away the rest
    FILE ought to stop after line N, cut the remainder | only the top N rows should stay in FILE`,
  ),
  job(
    "sed -i '$d' FILE",
    `delete the last line of FILE | remove the final line from FILE
    take the bottom line off FILE | get rid of the last item on FILE
    chop off the last row of FILE | the last line of FILE was a mistake, take it out
    drop the closing sentence from FILE | cross off whatever is last on FILE
    FILE ends with a line I added by accident, please remove it
    the very last entry in FILE in FOLDER ought to go | undo the last line I added to FILE
    erase the line at the end of FILE and leave the rest alone`,
  ),
  job(
    "sed -i '/^$/d' FILE",
    `remove the blank lines from FILE | delete empty lines in FILE
    FILE has empty lines, strip them out | close up the blank gaps in FILE
    get rid of any blank lines in FILE
    FILE is full of gaps between the lines, can you remove them
    there ought to be no empty lines in FILE | take the lines with nothing on them out of FILE
    FILE in FOLDER is double spaced, delete the blank rows`,
  ),
  job(
    "sort -o FILE FILE",
    `sort FILE in place | put FILE in alphabetical order and save it
    alphabetize FILE, in the same file | sort FILE itself | rearrange FILE so it is sorted
    sort FILE and keep it that way | reorder the lines in FILE from a to z
    FILE is a mess, alphabetize it for good | sort FILE and overwrite the original
    I want FILE stored in abc order | sort FILE, writing the result back into it
    FILE ought to be in alphabetical order, change the file itself
    I can't find anything in FILE, sort it and save it under the same name
    the names in FILE are jumbled, permanently put them in order
    sort FILE in FOLDER and save the change, I don't want a new file`,
  ),
  job(
    "sed -i 's/.*/\\U&/' FILE",
    `make everything in FILE uppercase
    turn FILE into capital letters | convert FILE to all caps | change FILE to upper case
    capitalise every letter in FILE | rewrite FILE in block capitals
    FILE ought to be written all in capitals, change the file itself
    edit FILE in FOLDER so the text is uppercase`,
  ),
  job(
    "sed -i 's/.*/\\L&/' FILE",
    `make everything in FILE lowercase
    convert FILE to small letters | change FILE to lower case | rewrite FILE with no capitals
    lowercase FILE and save it
    I had caps lock on when I wrote FILE, make it all lowercase
    the text of FILE ought to be in lower case | turn the capitals in FILE into small letters`,
  ),
  job(
    "truncate -s 0 FILE",
    `empty FILE but keep the file | clear out FILE
    wipe the contents of FILE | make FILE blank | erase everything in FILE without deleting it
    delete all the text in FILE | reset FILE to empty | clear my FILE list, keep the file itself
    truncate FILE | I want to start FILE afresh, with nothing in it
    blank out FILE, don't delete it | everything on FILE is done, so empty it
    FILE should be zero bytes
    FILE has got too long, wipe what's in it but keep the file
    FILE in FOLDER ought to be empty, though it must still exist
    remove all the lines from FILE so I can reuse it
    I still need FILE, just not anything it says
    it's a new week, so give me a clean slate in FILE | empty out FILE and leave FILE2 alone
    nothing written in FILE matters now, leave it as a blank file
    FILE is full of old entries, clear them all but don't remove the file`,
  ),
  job(
    "grep WORD FILE >> FILE2",
    `append the WORD lines of FILE to FILE2
    add the lines with WORD from FILE to the end of FILE2
    find WORD in FILE and tack those rows onto FILE2
    copy the WORD entries of FILE to the bottom of FILE2, don't overwrite it
    FILE2 ought to get the WORD lines from FILE too, after what it has
    pick out the rows about WORD in FILE and add them to FILE2
    every line of FILE that mentions WORD should be appended to FILE2`,
  ),
  job(
    "date >> FILE",
    `append the date to FILE | add today's date at the end of FILE
    put a timestamp on the bottom of FILE | log the current time in FILE, keeping what is there
    FILE ought to end with the current date and time
    stamp FILE with today's date as a last line
    add the time right now to FILE in FOLDER so I know when I finished`,
  ),
  job(
    "sed -i 'Nc TEXT' FILE",
    `replace line N of FILE with TEXT
    change the NTH line of FILE to TEXT | line N in FILE should say TEXT
    rewrite the NTH item on FILE as TEXT
    FILE is wrong on line N, that line ought to read TEXT
    swap the NTH line of FILE for TEXT and leave the others alone
    overwrite just row N of FILE with TEXT`,
  ),
  job(
    "sed -i 's/WORD//g' FILE",
    `remove just the word WORD from FILE, keep the rest of the line
    replace WORD with nothing in FILE | erase the word WORD in FILE without deleting its line
    take only the word WORD out of FILE, not the whole line
    I say WORD too often in FILE, cut that word but keep the sentences
    strip the word WORD out of each line of FILE, the lines should stay
    rub out the word WORD wherever it appears in FILE, only the word`,
  ),
  job(
    "sort -u -o FILE FILE",
    `remove the duplicate lines from FILE | dedupe FILE
    FILE has repeats, get rid of them | sort FILE in place and keep one of each line
    I wrote some things twice in FILE, delete the extra ones
    each line ought to be in FILE only once, fix the file
    clean the duplicates out of FILE in FOLDER and save it`,
  ),
  job(
    "sed -i 's/WORD/WORD2/g' FILE FILE2",
    `replace WORD with WORD2 in both FILE and FILE2 | change WORD to WORD2 in FILE and FILE2
    FILE and FILE2 both say WORD where they should say WORD2
    swap WORD for WORD2 in the two files FILE and FILE2
    I misspelled WORD2 as WORD in FILE and FILE2, fix both
    in FILE and FILE2, every WORD ought to be WORD2 | update FILE and FILE2 from WORD to WORD2`,
  ),
  job(
    "sed -i '/WORD/d; /WORD2/d' FILE",
    `remove WORD and WORD2 from FILE | take both WORD and WORD2 off my FILE list
    delete the lines with WORD or WORD2 from FILE
    I got the WORD and the WORD2, cross both off FILE
    FILE shouldn't have WORD or WORD2 on it any more
    WORD and WORD2 left, drop their rows from FILE
    get rid of the WORD line and the WORD2 line in FILE`,
  ),
  job(
    "sed -i '1c TEXT' FILE",
    `replace the first line of FILE with TEXT | change the top line of FILE to TEXT
    the first line of FILE is wrong, it should say TEXT instead
    swap the old heading of FILE for TEXT | rewrite the first line of FILE as TEXT, keep the rest
    FILE has the wrong title line, change it to TEXT
    overwrite just the header row of FILE with TEXT`,
  ),
];
