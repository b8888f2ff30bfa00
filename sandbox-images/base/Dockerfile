ARG BASE=debian:trixie-slim
FROM ${BASE}

# Slim images leave out man pages, and `man ls` is half of what a learner needs: drop that filter
# and reinstall the packages whose pages are missing.
RUN set -eu; \
    export DEBIAN_FRONTEND=noninteractive; \
    grep -ls 'path-exclude.*/usr/share/man' /etc/dpkg/dpkg.cfg.d/* | xargs -r rm; \
    printf '%s\n' 'path-exclude /usr/share/locale/*' 'path-exclude /usr/share/man/*/man?/*' \
      > /etc/dpkg/dpkg.cfg.d/english-only; \
    apt-get update; \
    [ -e /usr/share/man/man1/ls.1.gz ] || apt-get install -y --no-install-recommends --reinstall \
      bash coreutils dash debianutils diffutils findutils grep gzip hostname login ncurses-bin \
      passwd sed tar util-linux; \
    apt-get install -y --no-install-recommends \
      acl adduser bash-completion bc bsdextrautils bzip2 file gawk git git-man jq less lsof make \
      man-db manpages nano patch procps psmisc python3 time tree unzip vim xxd xz-utils zip; \
    mandb --quiet; \
    rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb

RUN useradd --uid 1000 --user-group --shell /bin/bash --home-dir /home/student/workspace student \
    && mkdir -p /home/student/workspace

# One file in place of twelve, which every program would otherwise open as it starts.
RUN localedef --quiet --add-to-archive /usr/lib/locale/C.utf8

COPY etc/bash.bashrc etc/shell-integration.bash etc/gitconfig /etc/
COPY etc/vimrc.local /etc/vim/
COPY bin/lab /usr/local/bin/
COPY bin/as-student bin/supervisor /usr/local/sbin/
COPY supervisor /opt/shellyard/supervisor

# The modes are set here so that they do not depend on the umask of a checkout.
RUN chmod 755 /usr/local/bin/lab /usr/local/sbin/as-student /usr/local/sbin/supervisor \
    && chmod 644 /etc/bash.bashrc /etc/shell-integration.bash /etc/gitconfig /etc/vim/vimrc.local \
    && python3 -m compileall -q /opt/shellyard \
    && chmod -R u=rwX,go=rX /opt/shellyard

WORKDIR /
CMD ["supervisor", "student"]
