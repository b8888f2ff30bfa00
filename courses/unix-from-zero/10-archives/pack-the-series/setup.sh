for episode in 1 2 3; do
  mkdir -p "$series/episode-$episode"
  pick topic "${WORDS[@]}"
  echo "Episode $episode: all about $topic." >"$series/episode-$episode/script.txt"
done
echo "Broadcast rights: the station." >"$series/.rights"
