"""The browser client: static files that the service serves."""
