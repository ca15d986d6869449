# For the CPU, without torch. From the top of the checkout: docker build -f deploy/Dockerfile -t oresort .

FROM python:3.11-slim-bookworm AS build
COPY . /source
RUN python -m venv /opt/oresort && /opt/oresort/bin/pip install --no-cache-dir /source

FROM python:3.11-slim-bookworm
RUN apt-get update \
    && apt-get install --yes --no-install-recommends tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --groups dialout --home-dir /var/lib/oresort oresort \
    && install -d -o oresort -g oresort -m 750 /var/lib/oresort
COPY --from=build /opt/oresort /opt/oresort
ENV PATH=/opt/oresort/bin:$PATH
USER oresort
WORKDIR /var/lib/oresort
VOLUME /var/lib/oresort
EXPOSE 8000

# 503 is a live service whose line cannot sort, as without its PLC. No restart would mend that.
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status not in (200, 503))"]

# tini reaps orphaned workers, and signals the supervisor alone, which stops its children in order.
ENTRYPOINT ["tini", "--", "oresort"]
CMD ["serve"]
