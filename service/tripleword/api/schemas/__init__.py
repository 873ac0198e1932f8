"""The shapes of requests and replies. One schema validates, serialises and documents."""
