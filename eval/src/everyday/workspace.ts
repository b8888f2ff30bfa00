/** The files with which every request starts. */
export const STARTING_FILES = String.raw`
mkdir -p homework photos/2023 old
printf '%s\n' milk eggs bread apples rice coffee butter > shopping.txt
printf '%s\n' 'call the dentist' 'return library books' 'pay rent on Friday' 'water the plants' > todo.txt
printf '%s\n' name,subject,score Amira,maths,91 Ben,history,67 Chloe,maths,78 Dev,art,85 Elena,history,59 > grades.csv
printf '%s\n' '09:00 INFO server started' '09:05 WARN disk almost full' '09:07 ERROR cannot reach database' \
  '09:10 INFO retrying' '09:11 ERROR login failed for guest' '09:15 INFO backup done' \
  '09:20 ERROR out of memory' '09:30 WARN slow response' '09:45 INFO server stopped' > server.log
printf '%s\n' '#!/bin/bash' 'echo "Good morning, class"' > greet.sh
printf '%s\n' 'The meeting is in room 204.' 'Bring the budget.' > 'meeting notes.txt'
printf '%s\n' 'Beach towel' Sunscreen > "Sam's list.txt"
printf '%s\n' 'left by a typo' > ./-draft.txt
printf '%s\n' 'theme=dark' > .settings
printf '%s\n' 'Volcanoes form where plates meet.' 'Their colour depends on the rock.' 'Some sleep for centuries.' > homework/essay.txt
printf '%s\n' 'print(6 * 7)' > homework/sums.py
head -c 9000 /dev/zero > photos/cat.jpg
head -c 300 /dev/zero > photos/dog.jpg
head -c 500 /dev/zero > photos/2023/lake.jpg
echo scrap > old/a.tmp; echo scrap > old/b.tmp; echo 'Dear Ada' > old/letter.txt
echo 'flour and water' > bread.txt; echo 'leeks and stock' > soup.txt
tar -czf recipes.tar.gz bread.txt soup.txt; rm bread.txt soup.txt
`;

/**
 * Prints all that is compared after a request: each path's kind, mode and content. An archive is
 * described by the names in it, and a final line break is ignored.
 */
export const DESCRIBE_FILES = String.raw`
names() { grep -v '/$' | sed 's|.*/||' | sort; }
find . -mindepth 1 | sort | while IFS= read -r path; do
  if [ -d "$path" ]; then content=
  else case $path in
    *.tar.gz) content=$(tar -tzf "$path" | names) ;;
    *.tar) content=$(tar -tf "$path" | names) ;;
    *.zip) content=$(unzip -Z1 "$path" | names) ;;
    *.gz) content=$(zcat "$path") ;;
    *) content=$(tr '\0' 0 < "$path") ;;
  esac; fi
  echo "$path $(stat -c %A "$path") $(cksum <<< "$content")"
done
`;
