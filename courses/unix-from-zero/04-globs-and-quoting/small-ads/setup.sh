touch adverts.txt rates.txt
