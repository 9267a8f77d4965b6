FROM python:3.13-slim

ENV PYTHONUNBUFFERED=1 \
    WAYSIDE_DATA=/data \
    WAYSIDE_STATIC_ROOT=/opt/wayside/static \
    WAYSIDE_LOG_FORMAT=json \
    WAYSIDE_LOG_LEVEL=info \
    PATH=/opt/wayside/bin:$PATH

RUN useradd --uid 10001 --no-create-home wayside \
    && install -d -o wayside -g wayside -m 700 /data /data/backups

WORKDIR /src
COPY requirements.txt .
RUN python -m venv /opt/wayside \
    && pip install --no-cache-dir --no-deps --requirement requirements.txt

COPY . .
# The key serves this one command, which signs nothing.
RUN pip install --no-cache-dir --no-deps . \
    && WAYSIDE_SECRET_KEY=unused DJANGO_SETTINGS_MODULE=wayside.settings python -P -m wayside.launcher.prepare static

USER 10001
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
CMD ["wayside", "web", "--host", "0.0.0.0"]
