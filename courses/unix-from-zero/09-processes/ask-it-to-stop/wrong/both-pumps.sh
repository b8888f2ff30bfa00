./start-pumps
kill $(pgrep -f 'bash ./pump')
while pgrep -f 'bash ./pump' >/dev/null; do sleep 0.02; done
