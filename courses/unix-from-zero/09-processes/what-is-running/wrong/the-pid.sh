./start-watering
lab submit "pid $(pgrep -of "bed $bed")"
