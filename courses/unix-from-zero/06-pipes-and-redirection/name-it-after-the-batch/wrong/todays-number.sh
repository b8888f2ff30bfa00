lab submit "cp $dough.txt records/$dough-$(./batch-number).txt"
