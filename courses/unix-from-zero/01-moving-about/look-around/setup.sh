for colour in amber blue green red silver white black brown gold grey pink violet; do
  mkdir -p "post-room/$colour"
  token label
  number letter 10 99
  echo "Fragile: optical parts." >"post-room/$colour/parcel-$label"
  echo "Your subscription is due." >"post-room/$colour/letter-$letter"
  if [[ $colour == "$shelf" ]]; then key parcel "parcel-$label"; fi
done
