web: tripleword web --port ${PORT:-8000}
worker: tripleword worker
