lab submit "$(ls "post-room/$shelf" | grep parcel)"
