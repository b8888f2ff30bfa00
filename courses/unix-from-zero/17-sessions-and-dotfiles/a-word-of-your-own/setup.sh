orders() {
  for name in {celadon,oxblood,shino,tenmoku}{,,}; do
    number count 2 60
    pick pot bowls jugs mugs plates vases
    echo "$count $pot, $name"
  done
}
orders >"orders-$book.txt"
later=$(orders | shuffle)
key later "$later"
grep "$glaze" <<<"$later" | key wanted
