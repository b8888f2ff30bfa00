lab submit "$(ls hook)"
