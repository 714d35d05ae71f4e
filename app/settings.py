"""The settings that all puzzles share, each with its default and its help."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

PREFIX = "UNPUZZLE_"


class FromEnvironment(BaseSettings):
    """Each field is read from `UNPUZZLE_<NAME>`. Its description is its help."""

    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True)


def fault_in_words(error: ValidationError) -> str:
    fault = error.errors()[0]
    return f"The setting {PREFIX}{str(fault['loc'][0]).upper()} is wrong: {fault['msg'].lower()}."


class Settings(FromEnvironment):
    host: str = Field(default="127.0.0.1", description="The address to listen on")
    port: int = Field(default=8000, ge=1, le=65535, description="The port")
    workers: int = Field(
        default=1, ge=1, description="Server processes. Each has its own solver processes"
    )
    trusted_proxies: str = Field(
        default="127.0.0.1",
        description="Addresses, split by commas, whose X-Forwarded-For is believed",
    )
    data_dir: Path = Field(
        default_factory=lambda: user_data_path("unpuzzle", appauthor=False),
        description="The folder for saved puzzles and jobs",
    )
    data_limit_mb: float = Field(
        default=1000,
        gt=0,
        description="The size of the data folder: half for saved puzzles, half for jobs",
    )
    library_percent_per_client: float = Field(
        default=10,
        gt=0,
        le=100,
        description="The part of the saved puzzles' half that one browser may fill in a period",
    )
    library_percent_per_address: float = Field(
        default=20, gt=0, le=100, description="The part that all at one address may fill together"
    )
    share_days: float = Field(
        default=7,
        gt=0,
        le=36500,
        description="That period: the days for which a saved item counts against its uploader",
    )
    long_jobs: int = Field(default=4, ge=1, description="Solver processes that long jobs may hold")
    quick_jobs: int = Field(
        default=2, ge=1, description="Further solver processes, kept free for quick jobs"
    )
    job_memory_mb: int = Field(
        default=1000, ge=100, description="Memory for each solver process. Only Linux enforces it"
    )
    jobs_per_client: int = Field(default=8, ge=1, description="Unfinished jobs from one browser")
    jobs_per_address: int = Field(
        default=100, ge=1, description="Unfinished jobs from one address, the API's included"
    )
    queue_size: int = Field(default=200, ge=1, description="Unfinished jobs in all")
    job_lifetime: float = Field(
        default=3600, gt=0, description="Seconds for which an ended job is kept"
    )
    page_timeout: float = Field(
        default=75,
        gt=0,
        description="Seconds without a poll after which a page's job is cancelled. "
        "A hidden tab may poll only once a minute",
    )
