mkdir surveys "$river" "$year" photos samples
