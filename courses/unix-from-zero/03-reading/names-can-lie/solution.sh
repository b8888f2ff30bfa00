lab submit "$(file -- * | grep 'PDF document' | cut -d: -f1)"
