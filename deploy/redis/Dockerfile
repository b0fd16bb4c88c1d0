# Redis, which mends its files at every start with the same code as `farkle up`. This can't be a
# service of its own: after a power cut Docker restarts Redis, but no service that had finished.
FROM redis:8
RUN apt-get update \
    && apt-get install -y --no-install-recommends python3 \
    && rm -rf /var/lib/apt/lists/*
COPY cli/farkle_cli/host/storage /opt/farkle/farkle_cli/host/storage
ENV PYTHONPATH=/opt/farkle
ENTRYPOINT ["python3", "-m", "farkle_cli.host.storage.container"]
