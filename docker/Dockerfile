FROM python:3.12-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
ENV UV_PROJECT_ENVIRONMENT=/opt/foveal
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-cache --no-dev --extra s3 --no-install-project
COPY . .
RUN uv sync --locked --no-cache --no-dev --extra s3 --no-editable

FROM python:3.12-slim
# Named volumes take their owner from these folders.
RUN useradd --uid 10001 --create-home foveal \
    && install -d -o foveal -m 700 /store /kernels
COPY --from=build /opt/foveal /opt/foveal
ENV PATH=/opt/foveal/bin:$PATH NUMBA_CACHE_DIR=/kernels
USER foveal
WORKDIR /home/foveal
ENTRYPOINT ["foveal"]
