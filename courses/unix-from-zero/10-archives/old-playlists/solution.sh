lab submit "zcat playlists/*.gz | grep -c $genre"
