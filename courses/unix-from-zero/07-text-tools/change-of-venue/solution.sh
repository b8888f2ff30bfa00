sed -i "s/$old/$new/g" programme.txt
