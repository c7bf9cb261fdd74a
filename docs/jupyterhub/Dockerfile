# A learner's server on Kubernetes. In a clone: docker build -f docs/jupyterhub/Dockerfile .
# Nothing is in the home folder, which the learner's volume covers. Root owns the notebooks, since
# a learner who could change one could run code.
FROM python:3.11-slim

# The version that the chart's hub runs.
ARG JUPYTERHUB=5.3
COPY . /src
RUN pip install --no-cache-dir /src "jupyterhub==${JUPYTERHUB}.*" \
    && rm -rf /src \
    && ln -s "$(python -c 'from tutor.game.folders import NOTEBOOKS; print(NOTEBOOKS)')" /opt/notebooks \
    && useradd --create-home --uid 1000 jovyan \
    && install -d -o jovyan /opt/cache

# Compile the engine into the image, for any processor.
USER jovyan
WORKDIR /home/jovyan
ENV XDG_CACHE_HOME=/opt/cache NUMBA_CPU_NAME=generic OPENBLAS_NUM_THREADS=1
RUN python -c "from tutor.ai import warm_up; warm_up(print)"
