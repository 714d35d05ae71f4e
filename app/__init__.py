"""The web app and command line. Its interface is HTTP and `unpuzzle`, not these modules."""

__all__: list[str] = []
__version__ = "1.1.0"
