as-student gcc -o /tmp/queue queue.c || fail "\`queue.c\` does not compile."
riders=(Di "Maximiliana Featherstonehaugh-Cholmondeley of that Ilk" Ezra Fen)
expected=$(for i in "${!riders[@]}"; do echo "${riders[i]} takes car $((car + i))"; done)

status=0
printed=$(as-student valgrind -q --command-line-only=yes --read-inline-info=no --error-exitcode=99 \
  --leak-check=full --errors-for-leak-kinds=all /tmp/queue "${riders[@]}") || status=$?
((status != 99)) || fail "With other riders, valgrind still finds an error, or memory that is never freed."
[[ $status == 0 && $printed == "$expected" ]] || fail "With other riders, the program does not give each their car, counting from $car."
