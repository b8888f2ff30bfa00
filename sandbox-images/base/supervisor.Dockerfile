# The last layer of every sandbox image, so that a new supervisor reinstalls no software.
ARG BASE
FROM ${BASE}
USER root
COPY . /opt/shellyard
RUN sh /opt/shellyard/install.sh
CMD ["supervisor", "student"]
