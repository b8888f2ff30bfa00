lab submit "cat playlists-$year/* | grep -c $genre"
