sed -i "s/$old/$new/" programme.txt
