lab submit "cp $dough.txt shop-$shop/$dough-$(./batch-number).txt"
