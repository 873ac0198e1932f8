"""A client for the Tripleword API."""
