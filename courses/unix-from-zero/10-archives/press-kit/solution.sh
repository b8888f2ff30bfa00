zip -qr "$event.zip" "$event" -x "*.$private"
