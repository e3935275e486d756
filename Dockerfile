FROM python:3.12-slim

ENV PIP_NO_CACHE_DIR=1 PYTHONUNBUFFERED=1 PLUMBLINE_HOME=/data PLUMBLINE_CACHE=/models HF_HOME=/models/downloads
ENV UVICORN_TIMEOUT_KEEP_ALIVE=75

RUN pip install --index-url https://download.pytorch.org/whl/cpu torch==2.13.0
COPY . /source
RUN pip install /source && rm -r /source \
    && useradd --uid 1000 --create-home plumbline \
    && install -d -o plumbline /data /models

USER plumbline
WORKDIR /data
EXPOSE 8000
CMD ["uvicorn", "coaching.asgi:application", "--lifespan", "off", "--host", "0.0.0.0", "--port", "8000"]
