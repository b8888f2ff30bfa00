import { job } from "../job.ts";

export const READING_ARCHIVES = [
  job(
    "tar -tf TGZ",
    `what is inside TGZ | list the files in TGZ without unpacking it
    show me the contents of TGZ, don't extract | peek into TGZ | is there a WORD file in TGZ
    which files does TGZ contain | does TGZ have NEW in it | list what is in the archive
    look inside TGZ but leave it packed | what is in TAR | check what went into the archive
    anything in TGZ? | what is packed in the TGZ archive | I was sent TGZ, what would I get from it
    preview TGZ before I extract it | table of contents of TGZ
    TGZ, just tell me the file names in it | would you mind listing TAR without opening it up
    is there a NEW in TGZ | is NEW in TGZ, just look | check whether TGZ holds NEW
    is there a WORD in the tarball | show the sizes of the stuff in TGZ
    my teacher sent TGZ and I'd like to know what's in it first
    TGZ is in FOLDER, tell me which files it holds
    I forgot what I packed in TGZ, remind me without extracting anything
    could I see a listing of TGZ, I don't want it unpacked yet
    before I hand in TGZ, check that NEW made it in | what did I back up in TAR
    I wonder what TGZ has got inside | name everything stored in TGZ and leave the archive alone`,
  ),
  job(
    "tar -tf TGZ | wc -l",
    `how many files are in TGZ
    count the files packed in TGZ, leave it packed | how many things does TGZ hold
    number of entries in the TGZ archive | TGZ, how many items is it, don't extract
    how many files are packed in the archive
    TGZ is in FOLDER, how many files does it contain
    I only need a count of what's in TGZ, not the names
    without unpacking TAR, tell me how many entries it has`,
  ),
  job(
    "tar -xOf TGZ NEW",
    `show me NEW from TGZ without unpacking | what does NEW inside TGZ say
    read NEW in TGZ, don't extract it | print the NEW that is packed in TGZ
    I just want to read NEW from the TGZ archive, on screen
    TGZ has a NEW in it, let me read that without extracting
    display the text of NEW straight from TGZ
    I'm curious what is written in the NEW inside TGZ, leave it packed`,
  ),
  job(
    "unzip -l ZIP",
    `what is inside ZIP | list the files in ZIP without unzipping
    show the contents of ZIP | list what is in the zip | peek into the ZIP archive
    which files did ZIP end up with | check what ZIP holds, don't extract it
    a friend sent me ZIP, what has it got in it
    ZIP is in FOLDER, show me the file names without extracting | is there a NEW in ZIP
    before I upload ZIP, let me see what went into it | I forgot what I put in ZIP, just list it`,
  ),
];

export const PACKING = [
  job(
    "tar -czf TGZ FOLDER",
    `pack the FOLDER folder into TGZ | compress FOLDER to TGZ
    make a tar.gz of FOLDER and call it TGZ | archive FOLDER as TGZ
    make a tarball of the FOLDER folder named TGZ | back up FOLDER into a compressed archive TGZ
    tar and gzip FOLDER as TGZ | create TGZ from FOLDER | I need FOLDER as TGZ to hand in
    turn FOLDER into TGZ | put FOLDER in TGZ | I have to hand in FOLDER as TGZ
    FOLDER is finished, wrap it up as TGZ | would you mind archiving FOLDER into TGZ
    tarball FOLDER, name TGZ | squash all of FOLDER into one file, TGZ
    package FOLDER as TGZ so I can send it | TGZ should contain the whole FOLDER folder
    zip up FOLDER as TGZ | save a gzipped archive of FOLDER as TGZ, keep the folder
    FOLDER ought to be packed up as TGZ for my teacher
    I want to email the FOLDER folder, so bundle it into TGZ
    before I change anything, make a backup archive of FOLDER called TGZ
    the FOLDER directory is taking up space, compress it as TGZ but don't delete it
    could you roll everything in FOLDER into a single TGZ
    the assignment says to submit TGZ, made from my FOLDER folder
    make TGZ out of FOLDER and leave FOLDER2 alone
    FOLDER is inside FOLDER2, archive just that folder as TGZ
    I'd like a compressed snapshot of FOLDER, the name should be TGZ
    take FOLDER with all its files and store it in TGZ`,
  ),
  job(
    "tar -czf TGZ FILE FILE2",
    `pack FILE and FILE2 into TGZ
    put FILE and FILE2 in a compressed archive called TGZ | make TGZ containing FILE and FILE2
    bundle FILE with FILE2 as TGZ | I have to send FILE and FILE2 as one TGZ
    tar and gzip FILE and FILE2 together, call it TGZ | archive just FILE and FILE2 as TGZ
    FILE and FILE2 ought to go in one archive named TGZ
    FILE and FILE2 are in FOLDER, pack only those two as TGZ
    my teacher wants a TGZ with FILE and FILE2 inside
    compress FILE plus FILE2 to TGZ and keep the originals`,
  ),
  job(
    "tar -czf TGZ FILE",
    `pack FILE into TGZ | make an archive TGZ with just FILE in it
    compress FILE as TGZ | I have to hand in FILE as TGZ | wrap FILE up in a tarball TGZ
    FILE is in FOLDER, pack only that file as TGZ
    FILE ought to be in a compressed archive named TGZ
    my teacher wants a tarball, so put FILE in TGZ
    back up FILE on its own as TGZ, leave the original alone`,
  ),
  job(
    "tar -czf TGZ FOLDER FOLDER2",
    `pack the FOLDER and FOLDER2 folders into TGZ
    archive both FOLDER and FOLDER2 as TGZ | one tarball TGZ holding FOLDER and FOLDER2
    compress FOLDER together with FOLDER2 into TGZ
    FOLDER and FOLDER2 ought to go in a single archive, TGZ
    I need to send two folders, FOLDER and FOLDER2, as TGZ
    back up FOLDER plus FOLDER2 in TGZ and keep them both`,
  ),
  job(
    "tar -czf TGZ FOLDER && rm -r FOLDER",
    `archive FOLDER as TGZ and then delete the folder | pack FOLDER into TGZ and remove the original
    I'm done with FOLDER, compress it to TGZ and get rid of the folder
    replace the FOLDER folder with an archive TGZ
    FOLDER ought to be packed as TGZ and then removed
    tar up FOLDER as TGZ, then erase FOLDER to save space
    make TGZ from FOLDER and delete the directory afterwards`,
  ),
  job(
    "tar -cf TAR FOLDER",
    `make a plain tar of FOLDER named TAR, no compression
    tar up the FOLDER folder as TAR | pack FOLDER into TAR
    create an uncompressed archive TAR from FOLDER | I have to hand in FOLDER as TAR
    archive FOLDER as TAR, don't gzip it
    FOLDER ought to be bundled as TAR, it needn't be compressed
    my worksheet asks for TAR made from the FOLDER directory
    could you put the whole FOLDER folder in TAR and keep the original
    back up everything in FOLDER to TAR`,
  ),
  job(
    "tar -cf TAR FILE",
    `put FILE into TAR | tar up FILE as TAR | make TAR with just FILE in it
    pack FILE in an uncompressed archive called TAR
    FILE is in FOLDER, archive only that file as TAR | I have to hand in FILE as TAR
    FILE ought to go in a plain tar named TAR`,
  ),
  job(
    "tar -cf TAR FILE FILE2",
    `bundle FILE and FILE2 into TAR
    put FILE and FILE2 in a tar file called TAR | make TAR out of FILE and FILE2
    tar FILE and FILE2 together as TAR, uncompressed | TAR should hold FILE and FILE2
    FILE and FILE2 are in FOLDER, archive the two as TAR
    I have to hand in FILE and FILE2 as one TAR
    FILE and FILE2 ought to be packed in TAR, no need to compress`,
  ),
  job(
    "tar -xf TGZ",
    `unpack TGZ | extract TGZ here | untar TGZ | open up TGZ
    get the files out of TGZ | unzip TGZ | decompress TGZ | extract everything from TGZ
    unpack TAR | unpack the archive | I was sent TGZ, get the stuff out | extract the TGZ archive
    I downloaded TGZ, unpack it | would you mind unpacking TGZ in this folder | expand TGZ
    uncompress TGZ right where I am | I need the files that are in TGZ, take them all out
    restore everything from TGZ | unarchive TAR
    my teacher sent TGZ and I need to get at the files
    TGZ ought to be unpacked so I can start on the assignment
    could you extract TGZ for me and leave the archive where it is
    TGZ is in FOLDER, unpack it right here
    I don't know how to open TGZ, please take everything out of it
    I lost my files but they're backed up in TGZ, bring them back
    there's an archive called TAR, extract the lot | empty TGZ out into the current directory
    TGZ just arrived, unwrap it`,
  ),
  job(
    "tar -xf TGZ -C FOLDER",
    `extract TGZ into FOLDER | unpack TGZ in the FOLDER folder
    untar TGZ so the files end up in FOLDER | put the contents of TGZ into FOLDER
    unzip TGZ to FOLDER | extract TGZ into it | unpack TGZ there
    the files from TGZ should go in FOLDER | expand the TGZ archive under FOLDER, not here
    I'd rather have TGZ unpacked in FOLDER | restore TAR to FOLDER
    TGZ ought to be extracted inside FOLDER, I don't want a mess here
    I already have a FOLDER folder, unpack TGZ into that
    could you open TGZ and have everything land in FOLDER
    FOLDER is where the contents of TGZ belong, extract them there
    I downloaded TGZ, get its files into FOLDER and keep the archive
    use FOLDER as the destination for unpacking TAR`,
  ),
  job(
    "mkdir NAME && tar -xf TGZ -C NAME",
    `extract TGZ into a new folder called NAME
    make a folder NAME and unpack TGZ into it
    create a directory named NAME, then extract TGZ there | unpack TGZ in a folder of its own, NAME
    untar TGZ to NAME, which doesn't exist yet
    TGZ ought to be unpacked in a fresh folder named NAME
    I don't want a mess, so extract TGZ to a new directory NAME
    I was sent TGZ, put its contents in a new NAME folder`,
  ),
  job(
    "tar -xf TGZ NEW",
    `extract only NEW from TGZ | get just NEW out of TGZ
    pull NEW out of TGZ, nothing else | I only want NEW from TGZ
    grab NEW from the TGZ archive, leave the rest packed | TGZ has a NEW, unpack that one file
    restore NEW alone from TGZ
    get NEW out of TGZ and put it here
    I deleted NEW by accident, recover just that from TGZ
    all I need from TGZ is NEW, don't unpack the others | NEW is somewhere in TGZ, fish it out
    take the single file NEW out of TAR`,
  ),
  job(
    "zip -r ZIP FOLDER",
    `zip up the FOLDER folder as ZIP | make a zip of FOLDER called ZIP
    compress FOLDER into ZIP | put FOLDER in ZIP | I need FOLDER as a zip file, ZIP
    create ZIP from the FOLDER folder | zip FOLDER and name it ZIP
    I have to hand in FOLDER as ZIP | FOLDER is ready, zip it as ZIP
    would you mind zipping FOLDER into ZIP | package FOLDER as ZIP for uploading
    turn FOLDER into ZIP, subfolders included | ZIP should contain all of FOLDER
    archive FOLDER to ZIP and keep the original
    FOLDER ought to be zipped as ZIP so I can email it
    the website only takes zips, so make ZIP from my FOLDER folder
    could you bundle everything in FOLDER into ZIP, leave FOLDER2 alone
    my friend is on Windows and wants FOLDER as ZIP
    back up the FOLDER directory in a zip archive named ZIP
    FOLDER has my homework, pack the whole thing as ZIP`,
  ),
  job(
    "zip ZIP FILE FILE2",
    `zip FILE and FILE2 together as ZIP | put FILE and FILE2 into ZIP
    make ZIP with FILE and FILE2 in it | I have to send FILE and FILE2 as one ZIP
    compress both FILE and FILE2 to ZIP | bundle FILE with FILE2 in the ZIP archive
    FILE and FILE2 ought to go in one zip called ZIP
    FILE and FILE2 are in FOLDER, zip only those two as ZIP
    my teacher wants ZIP with FILE plus FILE2, keep the originals`,
  ),
  job(
    "zip ZIP FILE",
    `zip FILE as ZIP | put FILE in a zip called ZIP
    make ZIP containing only FILE | I have to upload FILE as ZIP | compress FILE into ZIP
    FILE is too big to send, zip it to ZIP | I need FILE zipped, call it ZIP
    make a zip of FILE named ZIP and leave it in this folder
    FILE is in FOLDER, zip only that file as ZIP
    FILE ought to be zipped into ZIP before I email it
    pack FILE on its own in ZIP and leave the original alone`,
  ),
  job(
    "zip ZIP FOLDER/*.EXT",
    `zip the EXT files in FOLDER as ZIP
    put all the EXT files from FOLDER into ZIP | ZIP should hold only the EXT from FOLDER
    compress whatever ends in EXT in FOLDER to ZIP
    the EXT files in FOLDER ought to go in ZIP, leave the others out
    FOLDER has some EXT files I want to send, zip them as ZIP
    make ZIP out of every EXT inside the FOLDER folder`,
  ),
  job(
    "unzip ZIP",
    `unzip ZIP | extract ZIP here | unpack ZIP | get the files out of ZIP
    I downloaded ZIP, open it up | expand the ZIP archive | decompress ZIP in this folder
    my teacher sent ZIP and I need the files inside it
    ZIP ought to be extracted so I can work on it | ZIP is in FOLDER, unzip it right here
    could you take everything out of ZIP and keep the zip too
    I don't know how to open ZIP, unpack it for me`,
  ),
  job(
    "unzip ZIP -d FOLDER",
    `unzip ZIP into FOLDER | extract ZIP to the FOLDER folder
    the files from ZIP should go in FOLDER | unpack the ZIP archive under FOLDER, not here
    ZIP ought to be extracted inside FOLDER
    I downloaded ZIP, put its contents in my FOLDER folder
    could you open ZIP so that everything lands in FOLDER
    FOLDER is where I want ZIP unzipped, keep the zip`,
  ),
  job(
    "gzip FILE",
    `gzip FILE | compress FILE with gzip | compress FILE | shrink FILE to save space
    turn FILE into GZ | make FILE smaller using gzip | FILE is huge, compress it
    squeeze FILE down with gzip | I'd like FILE gzipped in place
    replace FILE with a compressed version
    FILE ought to be gzipped, it takes up too much room
    there's a FILE in FOLDER, compress it with gzip
    I hardly use FILE, gzip it and leave FILE2 alone
    could you compress FILE, I don't need the uncompressed one
    my worksheet says to run gzip on FILE | FILE should end up as GZ`,
  ),
  job(
    "gzip FILE FILE2",
    `gzip FILE and FILE2 | compress both FILE and FILE2 with gzip, separately
    FILE and FILE2 should each be gzipped
    FILE and FILE2 take up too much room, gzip them
    FILE and FILE2 are in FOLDER, compress each one
    shrink the two files FILE and FILE2 with gzip | run gzip on FILE as well as FILE2`,
  ),
  job(
    "gzip FOLDER/*.EXT",
    `gzip each of the EXT files in FOLDER | compress every EXT in FOLDER with gzip, one by one
    the EXT files in FOLDER ought to be gzipped, leave the rest alone
    FOLDER is full of old EXT files, compress each to save space
    run gzip on whatever ends in EXT in FOLDER
    shrink all the EXT files in the FOLDER folder separately | gzip all EXT in FOLDER`,
  ),
  job(
    "gzip -k FILE",
    `gzip FILE but keep the original | make a gzipped copy of FILE
    compress FILE without deleting the original | create GZ and leave FILE as well
    I want both FILE and a gzipped version | gzip FILE, the uncompressed one has to stay
    compress FILE with gzip and keep the original too | gzip FILE, but I still want the plain one
    FILE is in FOLDER, gzip it but leave the original where it is
    there ought to be a compressed copy of FILE next to it
    I still need FILE, so don't remove it when you gzip it
    could you make GZ from FILE without losing FILE`,
  ),
  job(
    "gunzip GZ",
    `gunzip GZ | decompress GZ | uncompress GZ | unzip GZ | undo the gzip on GZ
    get the original back from GZ | extract GZ | expand GZ so I can read it
    GZ is in FOLDER, decompress it for me | GZ ought to be a normal file again
    I can't read GZ because it's compressed, unpack it
    I gzipped GZ earlier and now I need it back | my teacher sent GZ, turn it back into plain text`,
  ),
  job(
    "tar -czf TGZ FOLDER/*.EXT",
    `pack the EXT files in FOLDER into TGZ
    make a tarball TGZ of just the EXT files from FOLDER
    compress every EXT in the FOLDER folder as TGZ
    TGZ should hold the EXT from FOLDER and nothing else
    the EXT files in FOLDER ought to be archived as TGZ, leave the others out
    FOLDER has some EXT files, bundle only those into TGZ
    I need to send each EXT inside FOLDER as one TGZ`,
  ),
  job(
    "tar -czf TGZ *.EXT",
    `pack all the EXT files here into TGZ
    make a tarball TGZ of my EXT files | archive every EXT in this folder as TGZ
    bundle whatever ends in EXT into TGZ
    my EXT files ought to go in one archive, TGZ
    I have lots of EXT files lying around, compress them as TGZ
    back up only the EXT files to TGZ, leave the others out`,
  ),
  job(
    "zip ZIP *.EXT",
    `zip all the EXT files here as ZIP | put my EXT files into ZIP
    make ZIP from every EXT in this folder | compress whatever ends in EXT to ZIP
    my EXT files ought to go in one zip, ZIP
    I want to email all the EXT files, so zip them as ZIP
    bundle only the EXT files in ZIP, leave the others out`,
  ),
  job(
    "tar -xf TGZ -C FOLDER NEW",
    `extract only NEW from TGZ into FOLDER
    get NEW out of TGZ and have it land in FOLDER
    unpack just NEW from the TGZ archive to the FOLDER folder
    I want NEW from TGZ in FOLDER, leave the rest packed
    TGZ has a NEW that ought to go in FOLDER, extract only that
    restore the one file NEW from TGZ to FOLDER
    all I need from TGZ is NEW, pull it out into the FOLDER folder`,
  ),
  job(
    "mkdir NAME && unzip ZIP -d NAME",
    `unzip ZIP into a new folder called NAME | make a folder NAME and extract ZIP into it
    ZIP ought to be unpacked in a fresh directory named NAME | create NAME, then unzip ZIP there
    I downloaded ZIP, put its contents in a folder of its own, NAME
    extract ZIP to NAME, which doesn't exist yet
    I don't want a mess, so open ZIP in a new NAME folder`,
  ),
];
