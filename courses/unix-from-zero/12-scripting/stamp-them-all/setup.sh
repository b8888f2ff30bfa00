mkdir invoices
sample words 12 "${WORDS[@]}"
echo "Chase the late payers." >invoices/notes.txt
{
  echo notes.txt
  for name in "${words[@]:0:4}" "${words[4]} ${words[5]}" "${words[6]} ${words[7]} II"; do
    echo "Invoice for $name" >"invoices/$name.pdf"
    echo "$stamp-$week-$name.pdf"
  done
} | key names
