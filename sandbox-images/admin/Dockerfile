ARG BASE
FROM ${BASE}

# Cron needs a `sysusers` program, and would otherwise bring all of systemd for it.
RUN set -eu; \
    export DEBIAN_FRONTEND=noninteractive; \
    apt-get update; \
    eatmydata apt-get install -y systemd-standalone-sysusers cron logrotate rsyslog; \
    rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb /var/cache/apt/*.bin

COPY rsyslog /etc/init.d/
COPY systemctl /usr/local/bin/
COPY finish.sh /usr/local/lib/shellyard/finish.d/20-admin

# A container has no kernel log, and may not set the id of a login.
RUN set -eu; \
    update-rc.d rsyslog defaults; \
    sed -i '/imklog/s/^/#/' /etc/rsyslog.conf; \
    sed -i 's|/usr/lib/rsyslog/rsyslog-rotate|service rsyslog reload|' /etc/logrotate.d/rsyslog; \
    sed -i '/pam_loginuid/s/required/optional/' /etc/pam.d/cron
