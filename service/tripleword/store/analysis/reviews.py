"""Reviews of finished games. Each is kept for a week, and can always be made again."""

from msgspec import field

from tripleword.formats.review import Review
from tripleword.store.jobs import Job, JobStore


class ReviewJob(Job, frozen=True, kw_only=True):
    id: str = field(name="game")  # see `review_id`
    total: int
    review: Review
    done: int = 0

    @property
    def expected_bytes(self) -> int:
        return 1000 + 2500 * self.total


def review_id(game_id: str, level: str) -> str:
    """A game has one review for each level."""
    return game_id if level == "strong" else f"{game_id}:{level}"


def game_of(job_id: str) -> str:
    return job_id.partition(":")[0]


REVIEWS = JobStore(ReviewJob, "review:{{{}}}", lifetime=7 * 24 * 60 * 60)
