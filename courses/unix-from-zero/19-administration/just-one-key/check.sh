rules=$(sudo -l -U "$helper" 2>/dev/null | sed -n '/may run/,$s/^ *(/(/p')
[[ $rules ]] || fail "\`sudo\` has no rule for $helper."
[[ $rules == *"/usr/local/sbin/$job"* && $rules != *[,$'\n']* ]] ||
  fail "The rules for $helper must name that program, and no other."
[[ $rules == "("@(root|ALL)* ]] || fail "The rule does not let them be root."
[[ $rules == *NOPASSWD:* ]] || fail "The rule asks for a password."
