"""What the operator decides. Each field is a flag of `serve`, and a TRIPLEWORD_* variable."""

from dataclasses import asdict, dataclass, field
from pathlib import Path

from platformdirs import user_cache_path

PREFIX = "TRIPLEWORD_"


@dataclass(frozen=True, kw_only=True)
class Settings:
    redis_url: str = field(default="redis://localhost:6379", repr=False)
    private_redis: bool = False  # whether it is the one that `serve` runs
    archive_url: str = field(default="", repr=False)  # with none, finished games stay in Redis
    allow_data_loss: bool = False
    allow_private_webhooks: bool = False
    hosted_bots: bool = False
    cache_dir: str = str(user_cache_path("tripleword"))
    operator_token: str = field(default="", repr=False)
    public_url: str = ""  # an origin, such as https://play.example; with none, that of each request
    registration: str = "open"
    signup_code: str = field(default="", repr=False)
    rate_limit: str = "on"
    proxies: int = 0
    retention_days: int = 0
    storage_quota: int = 250  # megabytes for each account
    puzzle_stock: int = 500  # for each word list
    search_threads: int = 1
    log_level: str = "warning"

    @property
    def limited(self) -> bool:
        """Whether rate limits and quotas apply."""
        return self.rate_limit != "off"

    @property
    def cache(self) -> Path:
        return Path(self.cache_dir)

    def to_environment(self) -> dict[str, str]:
        return {PREFIX + name.upper(): str(value) for name, value in asdict(self).items()}
