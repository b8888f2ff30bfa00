mv "run-$run-failed/$probe.cal" .
rm crash.dump
rm -r "run-$run-failed"
