"""The description of the JSON API. Only `routes` is loaded before someone asks for it."""
