"""The user's folders and files."""
