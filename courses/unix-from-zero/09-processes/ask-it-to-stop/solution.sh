./start-pumps
kill "$(pgrep -of "pump $noisy")"
while pgrep -f "pump $noisy" >/dev/null; do sleep 0.02; done
