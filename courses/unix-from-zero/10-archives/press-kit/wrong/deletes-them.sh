find "$event" -name "*.$private" -delete
zip -qr "$event.zip" "$event"
