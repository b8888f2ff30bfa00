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
    is there a WORD in the tarball | show the sizes of the stuff in TGZ`,
  ),
  job(
    "tar -tf TGZ | wc -l",
    `how many files are in TGZ
    count the files packed in TGZ, leave it packed | how many things does TGZ hold
    number of entries in the TGZ archive | TGZ, how many items is it, don't extract
    how many files are packed in the archive`,
  ),
  job(
    "tar -xOf TGZ NEW",
    `show me NEW from TGZ without unpacking | what does NEW inside TGZ say
    read NEW in TGZ, don't extract it | print the NEW that is packed in TGZ
    I just want to read NEW from the TGZ archive, on screen`,
  ),
  job(
    "unzip -l ZIP",
    `what is inside ZIP | list the files in ZIP without unzipping
    show the contents of ZIP | list what is in the zip | peek into the ZIP archive
    which files did ZIP end up with | check what ZIP holds, don't extract it`,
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
    zip up FOLDER as TGZ | save a gzipped archive of FOLDER as TGZ, keep the folder`,
  ),
  job(
    "tar -czf TGZ FILE FILE2",
    `pack FILE and FILE2 into TGZ
    put FILE and FILE2 in a compressed archive called TGZ | make TGZ containing FILE and FILE2
    bundle FILE with FILE2 as TGZ | I have to send FILE and FILE2 as one TGZ
    tar and gzip FILE and FILE2 together, call it TGZ | archive just FILE and FILE2 as TGZ`,
  ),
  job(
    "tar -czf TGZ FILE",
    `pack FILE into TGZ | make an archive TGZ with just FILE in it
    compress FILE as TGZ | I have to hand in FILE as TGZ | wrap FILE up in a tarball TGZ`,
  ),
  job(
    "tar -czf TGZ FOLDER FOLDER2",
    `pack the FOLDER and FOLDER2 folders into TGZ
    archive both FOLDER and FOLDER2 as TGZ | one tarball TGZ holding FOLDER and FOLDER2
    compress FOLDER together with FOLDER2 into TGZ`,
  ),
  job(
    "tar -czf TGZ FOLDER && rm -r FOLDER",
    `archive FOLDER as TGZ and then delete the folder | pack FOLDER into TGZ and remove the original`,
  ),
  job(
    "tar -cf TAR FOLDER",
    `make a plain tar of FOLDER named TAR, no compression
    tar up the FOLDER folder as TAR | pack FOLDER into TAR
    create an uncompressed archive TAR from FOLDER | I have to hand in FOLDER as TAR
    archive FOLDER as TAR, don't gzip it`,
  ),
  job(
    "tar -cf TAR FILE",
    `put FILE into TAR | tar up FILE as TAR | make TAR with just FILE in it
    pack FILE in an uncompressed archive called TAR`,
  ),
  job(
    "tar -cf TAR FILE FILE2",
    `bundle FILE and FILE2 into TAR
    put FILE and FILE2 in a tar file called TAR | make TAR out of FILE and FILE2
    tar FILE and FILE2 together as TAR, uncompressed | TAR should hold FILE and FILE2`,
  ),
  job(
    "tar -xf TGZ",
    `unpack TGZ | extract TGZ here | untar TGZ | open up TGZ
    get the files out of TGZ | unzip TGZ | decompress TGZ | extract everything from TGZ
    unpack TAR | unpack the archive | I was sent TGZ, get the stuff out | extract the TGZ archive
    I downloaded TGZ, unpack it | would you mind unpacking TGZ in this folder | expand TGZ
    uncompress TGZ right where I am | I need the files that are in TGZ, take them all out
    restore everything from TGZ | unarchive TAR`,
  ),
  job(
    "tar -xf TGZ -C FOLDER",
    `extract TGZ into FOLDER | unpack TGZ in the FOLDER folder
    untar TGZ so the files end up in FOLDER | put the contents of TGZ into FOLDER
    unzip TGZ to FOLDER | extract TGZ into it | unpack TGZ there
    the files from TGZ should go in FOLDER | expand the TGZ archive under FOLDER, not here
    I'd rather have TGZ unpacked in FOLDER | restore TAR to FOLDER`,
  ),
  job(
    "mkdir NAME && tar -xf TGZ -C NAME",
    `extract TGZ into a new folder called NAME
    make a folder NAME and unpack TGZ into it
    create a directory named NAME, then extract TGZ there | unpack TGZ in a folder of its own, NAME
    untar TGZ to NAME, which doesn't exist yet`,
  ),
  job(
    "tar -xf TGZ NEW",
    `extract only NEW from TGZ | get just NEW out of TGZ
    pull NEW out of TGZ, nothing else | I only want NEW from TGZ
    grab NEW from the TGZ archive, leave the rest packed | TGZ has a NEW, unpack that one file
    restore NEW alone from TGZ
    get NEW out of TGZ and put it here`,
  ),
  job(
    "zip -r ZIP FOLDER",
    `zip up the FOLDER folder as ZIP | make a zip of FOLDER called ZIP
    compress FOLDER into ZIP | put FOLDER in ZIP | I need FOLDER as a zip file, ZIP
    create ZIP from the FOLDER folder | zip FOLDER and name it ZIP
    I have to hand in FOLDER as ZIP | FOLDER is ready, zip it as ZIP
    would you mind zipping FOLDER into ZIP | package FOLDER as ZIP for uploading
    turn FOLDER into ZIP, subfolders included | ZIP should contain all of FOLDER
    archive FOLDER to ZIP and keep the original`,
  ),
  job(
    "zip ZIP FILE FILE2",
    `zip FILE and FILE2 together as ZIP | put FILE and FILE2 into ZIP
    make ZIP with FILE and FILE2 in it | I have to send FILE and FILE2 as one ZIP
    compress both FILE and FILE2 to ZIP | bundle FILE with FILE2 in the ZIP archive`,
  ),
  job(
    "zip ZIP FILE",
    `zip FILE as ZIP | put FILE in a zip called ZIP
    make ZIP containing only FILE | I have to upload FILE as ZIP | compress FILE into ZIP
    FILE is too big to send, zip it to ZIP | I need FILE zipped, call it ZIP
    make a zip of FILE named ZIP and leave it in this folder`,
  ),
  job(
    "zip ZIP FOLDER/*.EXT",
    `zip the EXT files in FOLDER as ZIP
    put all the EXT files from FOLDER into ZIP | ZIP should hold only the EXT from FOLDER
    compress whatever ends in EXT in FOLDER to ZIP`,
  ),
  job(
    "unzip ZIP",
    `unzip ZIP | extract ZIP here | unpack ZIP | get the files out of ZIP
    I downloaded ZIP, open it up | expand the ZIP archive | decompress ZIP in this folder`,
  ),
  job(
    "unzip ZIP -d FOLDER",
    `unzip ZIP into FOLDER | extract ZIP to the FOLDER folder
    the files from ZIP should go in FOLDER | unpack the ZIP archive under FOLDER, not here`,
  ),
  job(
    "gzip FILE",
    `gzip FILE | compress FILE with gzip | compress FILE | shrink FILE to save space
    turn FILE into GZ | make FILE smaller using gzip | FILE is huge, compress it
    squeeze FILE down with gzip | I'd like FILE gzipped in place
    replace FILE with a compressed version`,
  ),
  job(
    "gzip FILE FILE2",
    `gzip FILE and FILE2 | compress both FILE and FILE2 with gzip, separately
    FILE and FILE2 should each be gzipped`,
  ),
  job(
    "gzip FOLDER/*.EXT",
    `gzip each of the EXT files in FOLDER | compress every EXT in FOLDER with gzip, one by one`,
  ),
  job(
    "gzip -k FILE",
    `gzip FILE but keep the original | make a gzipped copy of FILE
    compress FILE without deleting the original | create GZ and leave FILE as well
    I want both FILE and a gzipped version | gzip FILE, the uncompressed one has to stay
    compress FILE with gzip and keep the original too | gzip FILE, but I still want the plain one`,
  ),
  job(
    "gunzip GZ",
    `gunzip GZ | decompress GZ | uncompress GZ | unzip GZ | undo the gzip on GZ
    get the original back from GZ | extract GZ | expand GZ so I can read it`,
  ),
  job(
    "tar -czf TGZ FOLDER/*.EXT",
    `pack the EXT files in FOLDER into TGZ
    make a tarball TGZ of just the EXT files from FOLDER
    compress every EXT in the FOLDER folder as TGZ
    TGZ should hold the EXT from FOLDER and nothing else`,
  ),
  job(
    "tar -czf TGZ *.EXT",
    `pack all the EXT files here into TGZ
    make a tarball TGZ of my EXT files | archive every EXT in this folder as TGZ
    bundle whatever ends in EXT into TGZ`,
  ),
  job(
    "zip ZIP *.EXT",
    `zip all the EXT files here as ZIP | put my EXT files into ZIP
    make ZIP from every EXT in this folder | compress whatever ends in EXT to ZIP`,
  ),
  job(
    "tar -xf TGZ -C FOLDER NEW",
    `extract only NEW from TGZ into FOLDER
    get NEW out of TGZ and have it land in FOLDER
    unpack just NEW from the TGZ archive to the FOLDER folder
    I want NEW from TGZ in FOLDER, leave the rest packed`,
  ),
];
