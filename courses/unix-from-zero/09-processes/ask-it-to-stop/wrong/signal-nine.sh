./start-pumps
kill -9 "$(pgrep -of "pump $noisy")"
