FROM python:3.12-slim-trixie

ENV PYTHONUNBUFFERED=1 PLUMBLINE_HOME=/data PLUMBLINE_CACHE=/models HF_HOME=/models/downloads
ENV PIP_NO_CACHE_DIR=1 UV_NO_CACHE=1 UVICORN_TIMEOUT_KEEP_ALIVE=75

COPY locks/python.txt /lock.txt
RUN pip install -c /lock.txt uv \
    && uv pip install --system --compile-bytecode -c /lock.txt --no-deps --torch-backend cpu torch
COPY . /source
RUN uv pip install --system --compile-bytecode -c /lock.txt -b /lock.txt /source && rm -r /source \
    && useradd --uid 1000 --create-home plumbline \
    && install -d -o plumbline /data /models

USER plumbline
WORKDIR /data
EXPOSE 8000
CMD ["uvicorn", "coaching.asgi:application", "--lifespan", "off", "--host", "0.0.0.0", "--port", "8000"]
