sed "s/$old/$new/g" programme.txt >programme.txt
