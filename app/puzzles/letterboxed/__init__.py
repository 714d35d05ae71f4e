"""Letter Boxed in the app."""
