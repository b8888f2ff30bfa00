echo 'Buy an umbrella.' > 'my notes.txt'
