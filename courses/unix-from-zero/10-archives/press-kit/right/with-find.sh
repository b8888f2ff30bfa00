find "$event" -type f ! -name "*.$private" | zip -q "$event.zip" -@
