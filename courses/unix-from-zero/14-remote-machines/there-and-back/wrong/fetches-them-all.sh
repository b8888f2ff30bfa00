scp 'server:/srv/cores/*' received/
