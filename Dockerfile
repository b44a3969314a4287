FROM python:3.12-slim AS build
RUN pip install --no-cache-dir 'uv>=0.13,<0.14'
WORKDIR /source
COPY pyproject.toml constraints.txt ./
# Optional parts, such as "voice".
ARG EXTRAS=""
# The libraries first: that layer outlives changes to the source.
RUN uv venv /opt/sordino \
    && uv pip install --no-cache --python /opt/sordino -c constraints.txt -r pyproject.toml \
        ${EXTRAS:+--extra $EXTRAS}
COPY . .
RUN uv pip install --no-cache --python /opt/sordino --no-deps .

FROM python:3.12-slim
# llama.cpp's wheel links OpenMP and does not bring it.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-dejavu-core libgomp1 \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --create-home sordino \
    && install -d -o sordino -m 700 /data /cache
COPY --from=build /opt/sordino /opt/sordino
ENV PATH=/opt/sordino/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    SORDINO_HOME=/data \
    SORDINO_CACHE=/cache \
    SORDINO_HOST=0.0.0.0
# Without a model server, the starter model takes 1.9 GB in /cache and about 3 GB of memory.
# Where it must be converted, /cache needs 8.1 GB for a few minutes.
USER sordino
# sordino.yaml is read from here.
WORKDIR /config
EXPOSE 8080
ENTRYPOINT ["sordino"]
CMD ["up"]
