rm -r crash.dump "run-$run-failed"
