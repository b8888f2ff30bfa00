zip -qr "$event.zip" "$event"
