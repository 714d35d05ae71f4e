"""Where and how patiently the NYT is asked."""

from pydantic import Field

from app.settings import FromEnvironment


class Settings(FromEnvironment):
    nyt_url: str = Field(
        default="https://www.nytimes.com",
        pattern="^https?://[^/]+/?$",
        description="The scheme and host from which days are fetched",
    )
    nyt_timeout: float = Field(
        default=8,
        gt=0,
        description="Seconds for each address. Today has a second one, tried if the first fails",
    )
