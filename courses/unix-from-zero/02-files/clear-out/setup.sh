mkdir -p "run-$run" "run-$run-failed/partial"
number offset 100 999
echo "offset=0.$offset" >"run-$run-failed/$probe.cal"
echo "sensor not responding" >"run-$run-failed/partial/errors.log"
echo "$probe,$offset" >"run-$run/results.csv"
head -c 20000 /dev/zero >crash.dump
mkdir "run-$((run + 1))-failed"
echo "Still being looked into." >"run-$((run + 1))-failed/notes.txt"
