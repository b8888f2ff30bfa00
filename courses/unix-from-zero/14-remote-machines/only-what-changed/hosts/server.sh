mkdir ~student/plans
echo "A first draft" >~student/plans/"$revised"
token reference
echo "Withdrawn" >~student/plans/"route-$reference.txt"
chown -R student: ~student/plans
