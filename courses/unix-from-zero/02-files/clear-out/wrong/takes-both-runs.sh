mv "run-$run-failed/$probe.cal" .
rm -r crash.dump run-*
