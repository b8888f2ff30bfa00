groupadd desk
useradd -m -G desk "$person"
mkdir "/srv/$team"
