lab submit "LH-$fault"
