lab submit "cat playlists/* | grep -c $genre"
