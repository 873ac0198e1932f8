"""The Tripleword service. Its public interface is the HTTP API and the `tripleword` command."""
