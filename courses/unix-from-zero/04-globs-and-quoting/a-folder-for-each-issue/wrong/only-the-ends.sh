mkdir -p issues/no-{"$start","$end"}/{news,"$desk"}
