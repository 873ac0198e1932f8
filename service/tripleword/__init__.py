"""The Tripleword service. Its public interface is the HTTP API and the `tripleword` command."""

from tripleword.processor import check_processor

check_processor()
