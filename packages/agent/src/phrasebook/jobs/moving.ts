import { job } from "../job.ts";

export const MOVING = [
  job(
    "mv FILE NEW",
    `rename FILE to NEW | change the name of FILE to NEW | call FILE NEW instead
    FILE should be named NEW | give FILE the new name NEW | I want FILE to be called NEW
    rename it to NEW | rename the file FILE as NEW | FILE is a bad name, make it NEW
    fix the name of FILE so it is NEW | rename FILE so it has no space: NEW
    I'd rather FILE was named NEW | FILE has a typo in its name, it should be NEW
    would you mind renaming FILE to NEW | new name for FILE: NEW | from now on FILE is NEW
    relabel FILE as NEW | I named FILE wrong, I meant NEW | NEW would be a better name for FILE
    mv FILE NEW | switch the file name from FILE to NEW | move FILE to NEW`,
  ),
  job(
    "mv FILE 'PHRASE.txt'",
    `rename FILE to PHRASE.txt
    call FILE PHRASE.txt instead, with the space
    I'd rather FILE had the name PHRASE.txt, spaces and all`,
  ),
  job(
    "mv STEM.txt STEM.md",
    `change the extension of STEM.txt to .md
    rename STEM.txt so it ends in .md instead of .txt | make STEM.txt a .md file
    change the ending of STEM.txt from .txt to .md | STEM.txt should have the .md suffix
    give STEM.txt a .md extension`,
  ),
  job(
    "mv FILE .FILE",
    `hide FILE | make FILE a hidden file
    put a dot in front of the name of FILE | turn FILE into a dotfile
    I don't want FILE to show up in ls, hide it`,
  ),
  job(
    "mv 'WORD WORD2.txt' WORD_WORD2.txt",
    `replace the space in the name of WORD WORD2.txt with an underscore
    rename FILE so it has an underscore instead of the space | swap the space for an underscore in the file name FILE
    rename FILE so it has an underscore instead of the space`,
  ),
  job(
    "mv FOLDER NAME",
    `rename the FOLDER folder to NAME
    I want the FOLDER folder to be called NAME instead | rename FOLDER to NAME
    change the name of the FOLDER directory to NAME | call the FOLDER folder NAME
    FOLDER should be named NAME | I'd rather the FOLDER folder was named NAME
    NAME is a better name for FOLDER | give FOLDER a new name: NAME
    FOLDER is a silly name, change it to NAME`,
  ),
  job(
    "mv FILE FOLDER/",
    `move FILE into FOLDER | put FILE in the FOLDER folder
    move FILE to FOLDER | FILE belongs in FOLDER | send FILE over to FOLDER
    stick FILE inside FOLDER | file FILE away in FOLDER | move FILE into it | put FILE in there
    move FILE from FOLDER2 to FOLDER | take FILE out of FOLDER2 and put it in FOLDER
    drag FILE into FOLDER | move it to FOLDER | FILE should be in the FOLDER folder, move it there
    shift FILE to FOLDER | I'm done with FILE, it can go in FOLDER
    FILE is in the wrong place, it goes in FOLDER | would you mind moving FILE to FOLDER
    transfer FILE to FOLDER | tidy FILE away into FOLDER | relocate FILE to the FOLDER directory
    I'd rather keep FILE in FOLDER than here | drop FILE in FOLDER, don't leave a copy
    cut FILE and paste it in FOLDER | stash FILE under FOLDER
    FILE ended up in FOLDER2 by mistake, it should live in FOLDER | move the TGZ archive to FOLDER
    put ZIP in FOLDER`,
  ),
  job(
    "mv FILE FILE2 FOLDER/",
    `move FILE and FILE2 into FOLDER
    put both FILE and FILE2 in the FOLDER folder | move FILE and FILE2 there
    FILE and FILE2 belong in FOLDER | I'm done with FILE and FILE2, send them to FOLDER
    transfer FILE along with FILE2 to FOLDER`,
  ),
  job(
    "mv FOLDER FOLDER2/",
    `move the FOLDER folder into FOLDER2
    put the whole FOLDER directory inside FOLDER2 | move FOLDER to the FOLDER2 folder
    FOLDER belongs under FOLDER2 | make FOLDER a subfolder of FOLDER2
    tuck FOLDER away in FOLDER2, folder and all`,
  ),
  job(
    "mv FILE FOLDER/NEW",
    `move FILE into FOLDER and call it NEW
    move FILE to FOLDER under the name NEW | put FILE in FOLDER and rename it to NEW
    move FILE to FOLDER as NEW | FILE should end up in FOLDER with the name NEW
    transfer FILE to FOLDER, renamed NEW`,
  ),
  job(
    "mv FOLDER/*.EXT FOLDER2/",
    `move all the EXT files from FOLDER to FOLDER2
    put every EXT file in FOLDER into FOLDER2 | the EXT files in FOLDER belong in FOLDER2
    transfer just the EXT from FOLDER over to FOLDER2`,
  ),
  job(
    "mv *.EXT FOLDER/",
    `move all the EXT files into FOLDER | put every EXT file here in FOLDER
    move my EXT files to FOLDER | tidy the EXT files away into FOLDER
    gather whatever ends in EXT here into FOLDER`,
  ),
  job(
    "mv FOLDER/* FOLDER2/",
    `move everything in FOLDER to FOLDER2
    move all the files from FOLDER into FOLDER2 | empty FOLDER into FOLDER2
    transfer the contents of FOLDER to FOLDER2, not the folder itself`,
  ),
  job(
    "mv FOLDER/BASENAME .",
    `move BASENAME out of FOLDER | bring BASENAME from FOLDER up here
    move BASENAME to my main folder | take BASENAME out of FOLDER and put it here
    get BASENAME out of FOLDER into this folder | move BASENAME to the current directory
    move BASENAME up to the top level | BASENAME shouldn't be in FOLDER, I want it here instead
    rescue BASENAME from FOLDER to where I am | pull BASENAME back out of FOLDER
    bring BASENAME up one level`,
  ),
  job(
    "mkdir NAME && mv FILE NAME/",
    `make a folder called NAME and put FILE in it
    create a NAME folder, then move FILE into it | move FILE into a new folder called NAME
    put FILE in a new directory named NAME | give FILE a folder of its own, called NAME
    create a NAME folder and shift FILE there`,
  ),
  job(
    "mkdir NAME && mv FILE FILE2 NAME/",
    `make a folder called NAME and move FILE and FILE2 into it
    put FILE and FILE2 in a new folder named NAME`,
  ),
  job(
    "mkdir NAME && cp FILE NAME/",
    `make a folder called NAME and copy FILE into it
    copy FILE into a new folder named NAME | create a NAME folder, then put a copy of FILE in it
    back up FILE in a new directory NAME`,
  ),
  job(
    "cp FILE NEW",
    `copy FILE to NEW | make a copy of FILE called NEW | duplicate FILE as NEW
    back up FILE as NEW | duplicate FILE and name the copy NEW | save a backup of FILE named NEW
    I want a second copy of FILE, call it NEW | clone FILE to NEW
    make a spare FILE called NEW before I edit it | make a backup of FILE and call it NEW
    I might mess up FILE, so keep a copy as NEW | would you mind copying FILE to NEW
    NEW should be an exact copy of FILE | save FILE as NEW too, keeping the original
    use FILE as a template for NEW | cp FILE NEW | I need another FILE under the name NEW
    safety copy of FILE: NEW | FILE is important, snapshot it as NEW`,
  ),
  job(
    "cp FILE FOLDER/",
    `copy FILE into FOLDER | put a copy of FILE in the FOLDER folder
    copy FILE to FOLDER, keep the original | back up FILE to FOLDER
    I want FILE in FOLDER as well as here | copy it into FOLDER | copy FILE there
    duplicate FILE into FOLDER | FOLDER needs its own copy of FILE
    FILE should be in FOLDER too, but leave it here | copy and paste FILE to FOLDER
    keep a spare of FILE in FOLDER | would you mind copying FILE over to FOLDER, don't move it
    copy FILE from FOLDER2 to FOLDER | save a backup of FILE in FOLDER, same name`,
  ),
  job(
    "cp FILE FOLDER/NEW",
    `copy FILE into FOLDER as NEW
    put a copy of FILE in FOLDER and call it NEW | copy FILE to FOLDER under the name NEW
    keep a backup of FILE in FOLDER, named NEW | FOLDER needs a duplicate of FILE called NEW`,
  ),
  job(
    "cp FILE FILE2 FOLDER/",
    `copy FILE and FILE2 into FOLDER
    put copies of both FILE and FILE2 in FOLDER | back up FILE and FILE2 to FOLDER
    I want FILE and FILE2 in FOLDER too, keep the originals`,
  ),
  job(
    "cp FOLDER/BASENAME .",
    `copy BASENAME from FOLDER to here
    put a copy of BASENAME in this folder | copy BASENAME into the current directory
    copy BASENAME here under the same name
    I'd like my own copy of BASENAME from FOLDER where I am
    fetch a copy of BASENAME out of FOLDER, leave the original there
    duplicate FOLDER/BASENAME right here and keep its name`,
  ),
  job(
    "cp FOLDER/*.EXT FOLDER2/",
    `copy all the EXT files from FOLDER to FOLDER2
    copy every EXT in FOLDER into FOLDER2 | back up the EXT files of FOLDER in FOLDER2
    FOLDER2 needs copies of the EXT from FOLDER`,
  ),
  job(
    "cp -r FOLDER NAME",
    `copy the FOLDER folder to NAME
    make a copy of the whole FOLDER folder called NAME | back up FOLDER as NAME
    duplicate the FOLDER directory and call it NAME | copy FOLDER and everything in it to NAME
    I want a backup of FOLDER named NAME | clone FOLDER as NAME, subfolders included
    I might break FOLDER, so keep a spare called NAME
    recursively copy FOLDER to a new folder NAME`,
  ),
  job(
    "cp -r FOLDER FOLDER2/",
    `copy the FOLDER folder into FOLDER2
    put a copy of the whole FOLDER directory inside FOLDER2 | back up all of FOLDER under FOLDER2
    I want the FOLDER folder in FOLDER2 too, keep the original`,
  ),
  job(
    "rm FILE",
    `delete FILE | remove FILE | get rid of FILE | throw away FILE
    erase the file called FILE | trash FILE | I don't need FILE any more
    delete FILE from the FOLDER folder | bin FILE | delete the original | remove it
    I made FILE by accident, delete it | remove the file FILE in FOLDER | delete the archive
    I'm done with FILE, bin it | FILE came out wrong so throw it out | would you mind deleting FILE
    FILE can go | I want FILE gone | chuck FILE | toss FILE, it's junk | rm FILE
    FILE is just taking up space, lose it | delete my FILE, it's in the FOLDER folder
    permanently destroy FILE | I have no use for FILE | delete the TGZ archive
    remove ZIP, I've unpacked it | delete only FILE, leave the others alone
    FILE shouldn't exist
    get rid of the file called NEW | delete NEW`,
  ),
  job(
    "rm FILE FILE2",
    `delete FILE and FILE2 | remove both FILE and FILE2
    get rid of FILE and FILE2 from FOLDER | FILE and FILE2 can both go
    I'm done with FILE and FILE2, throw them away | chuck FILE, and FILE2 too`,
  ),
  job(
    "rm FOLDER/*.EXT",
    `delete the EXT files in FOLDER | get rid of all the EXT files from FOLDER
    clean the EXT files out of FOLDER | remove everything ending in EXT in the FOLDER folder
    clear out the EXT files in FOLDER but keep the rest
    the EXT files in FOLDER are junk, bin them | no more EXT in FOLDER
    purge FOLDER of EXT files, don't touch anything else`,
  ),
  job(
    "find . -name '*.EXT' -delete",
    `delete every EXT file, including those in subfolders
    remove all my EXT files wherever they are | get rid of all EXT files
    find the EXT files and delete them | EXT files are cluttering every folder, wipe them all out
    recursively delete whatever ends in EXT | I want no EXT files left anywhere`,
  ),
  job(
    "rm FOLDER/*",
    `delete all the files in FOLDER but leave the folder | empty the FOLDER folder
    clear out FOLDER, keep the folder itself | remove everything inside FOLDER but not the folder
    wipe the contents of the FOLDER directory | I want FOLDER empty, but still there
    throw out whatever is in FOLDER, the folder stays | clean out FOLDER so I can reuse it`,
  ),
  job(
    "rm -r FOLDER",
    `delete the FOLDER folder | remove the FOLDER directory and everything in it
    get rid of FOLDER | throw away the whole FOLDER folder
    I don't need the FOLDER folder any more | erase FOLDER with all its files | delete the folder
    I'm done with FOLDER, bin the lot | FOLDER can go, contents and all
    I want the FOLDER directory gone | recursively remove FOLDER
    would you mind deleting FOLDER completely | nuke FOLDER`,
  ),
  job(
    "mv FOLDER/BASENAME FOLDER/NEW",
    `rename BASENAME in FOLDER to NEW
    in the FOLDER folder, change the name of BASENAME to NEW
    call BASENAME in FOLDER NEW instead, keep it there
    rename my BASENAME to NEW, it's in FOLDER and should stay there
    give FOLDER/BASENAME the name NEW without moving it | rename BASENAME to NEW, same folder`,
  ),
  job(
    "cp FOLDER/BASENAME FOLDER/NEW",
    `duplicate BASENAME in FOLDER as NEW, in the same folder
    make a copy of FOLDER/BASENAME next to it, called NEW | inside FOLDER, copy BASENAME to NEW
    back up BASENAME as NEW beside the original in FOLDER`,
  ),
  job(
    "mv FOLDER/*.EXT .",
    `move the EXT files from FOLDER to here
    bring every EXT in FOLDER up into this folder
    take all the EXT files out of FOLDER and put them where I am
    the EXT files in FOLDER belong in the current directory`,
  ),
  job(
    "cp *.EXT FOLDER/",
    `copy all the EXT files here into FOLDER | back up my EXT files to FOLDER
    put a copy of every EXT file in FOLDER
    FOLDER needs copies of the EXT files from this folder`,
  ),
  job(
    "cp FILE FILE2",
    `overwrite FILE2 with a copy of FILE | restore FILE2 from FILE
    copy FILE over FILE2 | replace the contents of FILE2 with those of FILE`,
  ),
  job(
    "rm *.EXT",
    `delete the EXT files in this folder only
    remove the EXT files here, not in subfolders | get rid of every EXT in the current directory
    bin the EXT files right here`,
  ),
  job(
    "rmdir FOLDER",
    `remove the empty folder FOLDER | delete FOLDER only if it is empty
    FOLDER has nothing in it, so get rid of it | rmdir FOLDER`,
  ),
];
