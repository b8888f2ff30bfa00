ARG BASE=debian:trixie-slim
FROM ${BASE} AS software

# Slim images leave out man pages, and `man ls` is half of what a learner needs: drop that filter
# and reinstall the packages whose pages are missing. A build that is cut short is thrown away, so
# dpkg need not wait for the disk. Indexing the pages is much quicker without man's own filter.
RUN set -eu; \
    export DEBIAN_FRONTEND=noninteractive MAN_DISABLE_SECCOMP=1; \
    grep -ls 'path-exclude.*/usr/share/man' /etc/dpkg/dpkg.cfg.d/* | xargs -r rm; \
    printf '%s\n' 'path-exclude /usr/share/locale/*' 'path-exclude /usr/share/man/*/man?/*' \
      > /etc/dpkg/dpkg.cfg.d/english-only; \
    echo force-unsafe-io > /etc/dpkg/dpkg.cfg.d/no-sync; \
    printf '%s\n' 'Acquire::Languages "none";' 'Dir::Cache::srcpkgcache "";' \
      'APT::Install-Recommends "false";' > /etc/apt/apt.conf.d/lean; \
    apt-get update; \
    [ -e /usr/share/man/man1/ls.1.gz ] || apt-get install -y --reinstall \
      bash coreutils dash debianutils diffutils findutils grep gzip hostname login ncurses-bin \
      passwd sed tar util-linux; \
    apt-get install -y eatmydata; \
    eatmydata apt-get install -y \
      acl adduser bash-completion bc bsdextrautils bzip2 curl file gawk git git-man htop jq less \
      lsof make man-db manpages nano openssh-client patch procps psmisc python-is-python3 python3 \
      python3-venv rsync shellcheck time tmux tree unzip vim wamerican xxd xz-utils zip; \
    rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb /var/cache/apt/*.bin; \
    # One file in place of twelve, which every program would otherwise open as it starts.
    localedef --quiet --add-to-archive /usr/lib/locale/C.utf8; \
    useradd --uid 1000 --user-group --shell /bin/bash --home-dir /home/student/workspace student

# The steps of supervisor.Dockerfile, so that `docker build` alone gives a whole image.
FROM software
COPY . /opt/shellyard
RUN sh /opt/shellyard/install.sh
CMD ["supervisor", "student"]
